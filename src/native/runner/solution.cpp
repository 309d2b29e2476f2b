#include "native/runner/solution.hpp"

#include "check/advice.hpp"
#include "check/error_text.hpp"
#include "check/warnings.hpp"
#include "core/unicode.hpp"
#include "embedded/runner.hpp"
#include "native/runner/batch.hpp"
#include "native/runner/messages.hpp"
#include "native/runner/user_command.hpp"
#include "native/system/messages.hpp"

namespace gridstep {
namespace {

Words variables_of(const Attempt& attempt) {
  return {"PYTHONHASHSEED=" + std::to_string(attempt.hash_seed)};
}

}  // namespace

Solution::Solution(const Path& path, const Allowance& base,
                   const std::optional<Signature>& signature, const RunnerOptions& options,
                   Sandbox& sandbox, Cache& cache)
    : path_(path),
      shared_folder_(options.shared_folder),
      language_(options.command.empty() ? language_of(path) : nullptr),
      shop_(sandbox, cache),
      // Nothing says that two runs of a command can live side by side.
      jobs_(language_ == nullptr ? 1 : options.jobs) {
  users_name_ = shown(path.filename());
  // To open a pipe could wait for ever.
  if (!path.empty() && !std::filesystem::is_regular_file(path))
    throw Failure(say::not_a_plain_file(shown(path)));
  const bool is_native = language_ != nullptr && language_->is_native;
  const Allowance allowance = is_native ? base : base.slower();
  cpu_seconds_ = options.seconds.value_or(allowance.cpu_seconds);
  submission_.megabytes = options.megabytes.value_or(allowance.megabytes);
  submission_.python = options.python;
  submission_.is_for_a_known_judge = base.is_judge_known;
  if (!options.command.empty()) {
    program_.fresh = prepare_command(shop_, options.command, path);
  } else {
    read(signature);
    try {
      program_ = prepare();
    } catch (const CompileError& error) {
      refuse(error.message());
    }
  }
  keepers_.push_back(start_keeper());
}

Solution::Solution(const Solution& original, const std::string& source, Purpose purpose,
                   const std::map<std::string, std::string>& more_files)
    : path_(original.file_),
      shared_folder_(original.shared_folder_),
      language_(original.language_),
      shop_(original.shop_.another()),
      folder_(original.folder_),
      jobs_(original.jobs_) {
  submission_ = original.submission_;
  users_name_ = file_ = original.file_;
  submission_.source = source;
  submission_.purpose = purpose;
  submission_.companions.insert(more_files.begin(), more_files.end());
  submission_.needs_cpp20 = original.program_.build_log.find(" -std=gnu++20 ") != std::string::npos;
  program_ = language_->prepare(shop_, submission_, file_);
  keepers_.push_back(start_keeper());
}

RunBatch Solution::build_copy(const std::string& text) const {
  const auto refusing = [file = file_](const std::function<void()>& action) {
    try {
      action();
    } catch (const CompileError& error) {
      throw CopyRefused(lines_of_errors(error.what(), file));
    }
  };
  std::shared_ptr<Solution> copy;
  refusing([&] { copy = std::make_shared<Solution>(*this, text, Purpose::experimenting); });
  return [copy, refusing](std::span<const Task> tasks, const TakeOutcome& take) {
    refusing([&] { copy->run_batch(tasks, take); });
  };
}

void Solution::read(const std::optional<Signature>& signature) {
  if (language_ == nullptr) throw Failure(say::unknown_language(shown(path_), usual_extensions()));
  SourceText source = read_source(path_);
  submission_.source = std::move(source.text);
  submission_.is_recoded = source.is_recoded;
  submission_.extension = extension_of(path_);
  submission_.dialect = language_->dialect;
  for (const Path& name : companions_of(path_)) {
    if (shared_folder_) {
      submission_.companions[name] = read_source(path_.parent_path() / name).text;
    } else {
      submission_.files_left_behind.push_back(name);
    }
  }
  if (signature && defines_function(submission_.tokens(), *signature))
    submission_.signature = signature;
  file_ = language_->file_name(shop_, submission_);
}

/// A whole program may have a helper with the function's name, but with other parameters.
Program Solution::prepare() {
  try {
    return language_->prepare(shop_, submission_, file_);
  } catch (const CompileError&) {
    if (!submission_.signature || !submission_.has({"main"})) throw;
  }
  submission_.signature.reset();
  return language_->prepare(shop_, submission_, file_);
}

std::unique_ptr<Keeper> Solution::start_keeper() const {
  return shop_.start_keeper(language_ == nullptr || folder_ != Folder::locked, shared_folder_);
}

void Solution::move_to(Folder folder) {
  if (std::exchange(folder_, folder) == folder) return;
  keepers_.clear();
  keepers_.push_back(start_keeper());
  has_run_ = false;
}

Outcome Solution::run(const Task& task) {
  Keeper& keeper = *keepers_.front();
  const std::string input = task.input->program_input();
  Outcome outcome = run_on(keeper, input, task.attempt, task.setting);
  // A command such as "go run" fills its build cache on its first run. That time is a compiler's.
  const bool may_be_building = language_ == nullptr && !std::exchange(has_run_, true) &&
                               outcome.verdict != Verdict::passed && outcome.started_others;
  if (!may_be_building) return outcome;
  keeper.run({program_.fresh, build_limits, {}, input, folder_});
  return run_on(keeper, input, task.attempt, task.setting);
}

Outcome Solution::run_on_text(const std::string& input, const Attempt& attempt) {
  return run_on_text(input, attempt, "");
}

Outcome Solution::run_on_text(const std::string& input, const Attempt& attempt,
                              const std::string& setting) {
  return run_on(*keepers_.front(), input, attempt, setting);
}

Outcome Solution::run_with_arguments(const Words& arguments, const Attempt& attempt) {
  const JobLimits limits{attempt.cpu_seconds, attempt.own_seconds};
  return keepers_.front()->run(
      {program_.fresh + arguments, limits, {}, "", folder_, "", variables_of(attempt)});
}

std::unique_ptr<Solution> Solution::steered() const {
  if (language_ == nullptr || language_->dialect != Dialect::python) return nullptr;
  const std::map<std::string, std::string> program{{"gridstep_program.py", submission_.source}};
  return std::make_unique<Solution>(*this, std::string(embedded::steered_py), Purpose::judging,
                                    program);
}

/// A further keeper is started only once the batches have taken as long as that does. A sandbox
/// ends with the thread that started it, so all keepers are started on this one.
void Solution::run_batch(std::span<const Task> tasks, const TakeOutcome& take) {
  constexpr std::chrono::milliseconds time_to_start{25};
  constexpr std::size_t tasks_worth_a_keeper = 4;
  const std::size_t earned = 1 + batch_time_ / time_to_start;
  while (keepers_.size() < std::min({jobs_, earned, tasks.size() / tasks_worth_a_keeper}))
    keepers_.push_back(start_keeper());
  const auto start = std::chrono::steady_clock::now();
  const auto run_task = [&](std::size_t worker, std::size_t task) {
    const auto& [input, attempt, setting] = tasks[task];
    return worker == 0 ? run(tasks[task])
                       : run_on(*keepers_[worker], input->program_input(), attempt, setting);
  };
  run_side_by_side(std::min(keepers_.size(), tasks.size()), tasks.size(), run_task, take);
  if (tasks.size() > 1) batch_time_ += std::chrono::steady_clock::now() - start;
}

Outcome Solution::run_on(Keeper& keeper, const std::string& input, const Attempt& attempt,
                         const std::string& setting) const {
  const JobLimits limits{attempt.cpu_seconds, attempt.own_seconds,
                         submission_.megabytes + program_.extra_megabytes, program_.deep_stack,
                         submission_.purpose == Purpose::sanitizing};
  Outcome outcome = keeper.run({program_.fresh, limits, attempt.fresh ? Words() : program_.warm,
                                input, folder_, setting, variables_of(attempt)});
  // The harnesses exit with this status for a fault in the source, and with no other.
  constexpr int source_fault = 65;
  const bool did_not_start = outcome.verdict == Verdict::compile_error;
  // A compiled program that cannot even be loaded, such as one with huge arrays, has no runner.
  if (did_not_start && language_->is_native)
    return run_on(keeper, input, {true, attempt.cpu_seconds, attempt.own_seconds}, setting);
  if (did_not_start && outcome.exit_status == source_fault) refuse(outcome.errors);
  if (const std::string said = outcome.errors + outcome.output;
      did_not_start || (outcome.verdict == Verdict::runtime_error && tells_of_broken_tool(said))) {
    throw Failure(say::broken_tool(shown(program_.fresh[0]), printable_line(line_start(said))));
  }
  if (outcome.verdict == Verdict::runtime_error && tells_of_no_memory(outcome.errors))
    outcome.verdict = Verdict::memory_limit;
  return outcome;
}

std::string Solution::run_sanitized(const std::string& input) {
  if (language_ == nullptr || !language_->is_native) return "";
  try {
    if (!sanitized_) {
      sanitized_.emplace();
      *sanitized_ = std::make_unique<Solution>(*this, submission_.source, Purpose::sanitizing);
      (*sanitized_)->submission_.megabytes = JobLimits().megabytes;
    }
    return *sanitized_ ? (*sanitized_)->run_on_text(input, {true, 2, 3}).errors : "";
  } catch (const Failure&) {
    return "";  // The sanitizers are not installed, or cannot run. The verdict stands without them.
  }
}

std::vector<Message> Solution::warnings() const {
  std::vector<Message> all = warnings_in(program_.build_log, file_);
  all.insert(all.end(), program_.warnings.begin(), program_.warnings.end());
  return all;
}

std::vector<Hint> Solution::advice_on(const Outcome& failure) const {
  if (failure.verdict == Verdict::runtime_error) return advice_on_crash(submission_, failure);
  if (failure.verdict == Verdict::time_limit && language_ == nullptr && failure.started_others)
    return {{"compile-first", say::compile_first}};
  return {};
}

}  // namespace gridstep
