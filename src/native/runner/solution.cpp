#include "native/runner/solution.hpp"

#include "core/unicode.hpp"
#include "native/runner/advice.hpp"
#include "native/runner/batch.hpp"
#include "native/runner/error_text.hpp"
#include "native/runner/messages.hpp"
#include "native/runner/user_command.hpp"
#include "native/system/messages.hpp"

namespace gridstep {

Solution::Solution(const Path& path, const Problem& problem, const RunnerOptions& options,
                   Sandbox& sandbox, Cache& cache)
    : path_(path),
      language_(options.command.empty() ? language_of(path) : nullptr),
      shop_(sandbox, cache),
      // Nothing says that two runs of a command can live side by side.
      jobs_(language_ == nullptr ? 1 : options.jobs) {
  // To open a pipe could wait for ever.
  if (!path.empty() && !std::filesystem::is_regular_file(path))
    throw Failure(say::not_a_plain_file(shown(path)));
  const bool is_native = language_ != nullptr && language_->is_native;
  const Allowance base = problem.allowance;
  cpu_seconds_ = options.seconds.value_or(is_native ? base.cpu_seconds : 3 * base.cpu_seconds + 2);
  submission_.megabytes =
      options.megabytes.value_or(is_native ? base.megabytes : 2 * base.megabytes);
  submission_.python = options.python;
  if (!options.command.empty()) {
    program_.fresh = prepare_command(shop_, options.command, path);
  } else {
    read(problem);
    try {
      program_ = prepare();
    } catch (const CompileError& error) {
      refuse(error.message());
    }
  }
  keepers_.push_back(start_keeper());
}

void Solution::read(const Problem& problem) {
  if (language_ == nullptr) throw Failure(say::unknown_language(shown(path_), usual_extensions()));
  SourceText source = read_source(path_);
  submission_.source = std::move(source.text);
  submission_.is_recoded = source.is_recoded;
  submission_.extension = extension_of(path_);
  submission_.code = code_only(submission_.source, language_->has_hash_comments);
  const std::optional<Signature> signature = problem.signature;
  if (signature && defines_function(submission_.code, *signature))
    submission_.signature = signature;
  file_ = language_->file_name(shop_, submission_);
}

/// A whole program may have a helper with the function's name, but with other parameters.
Program Solution::prepare() {
  try {
    return language_->prepare(shop_, submission_, file_);
  } catch (const CompileError&) {
    if (!submission_.signature || !has_tokens(submission_.code, {"main"})) throw;
  }
  submission_.signature.reset();
  return language_->prepare(shop_, submission_, file_);
}

void Solution::refuse(const Message& compiler_text) const {
  if (compiler_text.in(Lang::ko) != compiler_text.in(Lang::en)) throw CompileError(compiler_text);
  CompileError error(with_users_name(compiler_text.in(Lang::en), file_, shown(path_.filename())));
  error.hints = advice_on_compile_error(submission_, compiler_text.in(Lang::en));
  throw CompileError(error);
}

std::unique_ptr<Keeper> Solution::start_keeper() const {
  return shop_.start_keeper(language_ == nullptr || folder_ != Folder::keepers);
}

void Solution::move_to(Folder folder) {
  if (std::exchange(folder_, folder) == folder) return;
  keepers_.clear();
  keepers_.push_back(start_keeper());
  has_run_ = false;
}

Outcome Solution::run(const Case& input, const Attempt& attempt) {
  Keeper& keeper = *keepers_.front();
  Outcome outcome = run_on(keeper, input, attempt);
  // A command such as "go run" fills its build cache on its first run. That time is a compiler's.
  const bool may_be_building = language_ == nullptr && !std::exchange(has_run_, true) &&
                               outcome.verdict != Verdict::passed && outcome.started_others;
  if (!may_be_building) return outcome;
  keeper.run({program_.fresh, build_limits, false, input.program_input(), folder_});
  return run_on(keeper, input, attempt);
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
    const auto& [input, attempt] = tasks[task];
    return worker == 0 ? run(*input, attempt) : run_on(*keepers_[worker], *input, attempt);
  };
  run_side_by_side(std::min(keepers_.size(), tasks.size()), tasks.size(), run_task, take);
  if (tasks.size() > 1) batch_time_ += std::chrono::steady_clock::now() - start;
}

Outcome Solution::run_on(Keeper& keeper, const Case& input, const Attempt& attempt) const {
  const bool is_warm = !attempt.fresh && !program_.warm.empty();
  const JobLimits limits{attempt.cpu_seconds, attempt.own_seconds,
                         submission_.megabytes + program_.extra_megabytes, program_.deep_stack};
  Outcome outcome = keeper.run(
      {is_warm ? program_.warm : program_.fresh, limits, is_warm, input.program_input(), folder_});
  // The harnesses exit with this status for a fault in the source, and with no other.
  constexpr int source_fault = 65;
  const bool did_not_start = outcome.verdict == Verdict::compile_error;
  // A compiled program that cannot even be loaded, such as one with huge arrays, has no runner.
  if (did_not_start && language_->is_native)
    return run_on(keeper, input, {true, attempt.cpu_seconds, attempt.own_seconds});
  if (did_not_start && outcome.exit_status == source_fault) refuse(outcome.errors);
  if (const std::string said = outcome.errors + outcome.output;
      did_not_start || (outcome.verdict == Verdict::runtime_error && tells_of_broken_tool(said))) {
    throw Failure(say::broken_tool(shown(program_.fresh[0]), printable_line(line_start(said))));
  }
  if (outcome.verdict == Verdict::runtime_error && tells_of_no_memory(outcome.errors))
    outcome.verdict = Verdict::memory_limit;
  return outcome;
}

std::string Solution::run_sanitized(const Case& input) {
  Submission sanitized = submission_;
  sanitized.sanitized = true;
  try {
    const Program program = language_->prepare(shop_, sanitized, file_);
    const JobLimits limits{.cpu_seconds = 3, .own_seconds = 4, .sanitized = true};
    return start_keeper()
        ->run({program.fresh, limits, false, input.program_input(), folder_})
        .errors;
  } catch (const Failure&) {
    return "";  // The sanitizers are not installed, or cannot run. The verdict stands without them.
  }
}

std::optional<Crash> Solution::explain_crash(const Case& input, const Outcome& outcome) {
  std::string errors = outcome.errors;
  if (outcome.verdict != Verdict::runtime_error) {
    if (file_.empty() || !tells_of_exception(errors) || line_of_crash(errors, file_) == 0)
      return std::nullopt;
  } else if (language_ != nullptr && language_->is_native) {
    errors = run_sanitized(input) + errors;
  }
  Crash crash{file_.empty() ? 0 : line_of_crash(errors, file_), "", cause_of_crash(errors)};
  crash.cause = with_users_name(crash.cause, file_, shown(path_.filename()));
  const std::vector<std::string_view> lines = split_lines(submission_.source);
  if (crash.line < 1 || crash.line > std::ssize(lines)) return Crash{0, "", crash.cause};
  crash.code = line_start(without_leading_spaces(lines[crash.line - 1]));
  return crash;
}

std::vector<Hint> Solution::advice_on(const Outcome& failure) const {
  if (failure.verdict == Verdict::runtime_error)
    return advice_on_crash(submission_, path_, failure);
  if (failure.verdict == Verdict::time_limit && language_ == nullptr && failure.started_others)
    return {{"compile-first", say::compile_first}};
  return {};
}

bool Solution::names_standard_input() const {
  return submission_.source.find("/dev/stdin") != std::string::npos;
}

std::optional<int> Solution::line_that_opens_a_file(FileName name) const {
  return gridstep::line_that_opens_a_file(submission_.source, submission_.code, name);
}

}  // namespace gridstep
