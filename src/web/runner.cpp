#include "web/runner.hpp"

#include "check/advice.hpp"
#include "check/error_text.hpp"
#include "check/warnings.hpp"
#include "core/fingerprint.hpp"
#include "core/unicode.hpp"
#include "web/host.hpp"
#include "web/messages.hpp"

namespace gridstep::web {
namespace {

Verdict verdict_named(std::string_view id) {
  Verdict verdict = Verdict::passed;
  while (verdict < Verdict::compile_error && verdict_id(verdict) != id)
    verdict = static_cast<Verdict>(static_cast<int>(verdict) + 1);
  return verdict;
}

Difference difference_of(const Json& limit) {
  using enum Difference::Kind;
  static const std::map<std::string, Difference::Kind> kinds{
      {"lacks", lacks},
      {"stack", stack},
      {"memory", memory},
      {"mixedStreams", mixed_streams},
      {"setOrder", set_order},
      {"noReturn", no_return},
      {"outsideArray", outside_array},
      {"outsideContainer", outside_container}};
  return {kinds.at(limit["kind"]), limit.value("what", ""), limit.value("line", 0)};
}

}  // namespace

BrowserRunner::BrowserRunner(const Problem& problem, std::string_view language,
                             std::string source) {
  static const std::map<std::string_view, std::pair<Dialect, const char*>> languages{
      {"python", {Dialect::python, ".py"}},
      {"javascript", {Dialect::javascript, ".js"}},
      {"c", {Dialect::c, ".c"}},
      {"cpp", {Dialect::cpp, ".cpp"}}};
  std::tie(submission_.dialect, submission_.extension) = languages.at(language);
  submission_.source = std::move(source);
  users_name_ = file_ = "solution" + submission_.extension;
  const Allowance allowance = is_compiled() ? problem.allowance : problem.allowance.slower();
  cpu_seconds_ = allowance.cpu_seconds;
  submission_.megabytes = allowance.megabytes;
  if (problem.signature && defines_function(submission_.tokens(), *problem.signature))
    submission_.signature = problem.signature;
  try {
    build_original();
  } catch (const CompileError& error) {
    require_own_refusal(submission_, error.what(), file_);
    refuse(error.message());
  }
}

/// As natively, C++20 is tried only where C++17 fails, and the errors are those of C++17.
void BrowserRunner::build_original() {
  try {
    original_ = build(submission_.source, Purpose::judging);
  } catch (const CompileError& error) {
    if (submission_.dialect != Dialect::cpp) throw;
    submission_.needs_cpp20 = true;
    try {
      original_ = build(submission_.source, Purpose::judging);
    } catch (const CompileError&) {
      throw CompileError(error);
    }
  }
}

BrowserRunner::Built BrowserRunner::build(const std::string& source, Purpose purpose) const {
  Json order{{"kind", "build"},
             {"file", file_},
             {"source", source},
             {"megabytes", submission_.megabytes},
             {"needsCpp20", submission_.needs_cpp20},
             {"purpose", std::array{"judging", "sanitizing", "experimenting"}.at(
                             static_cast<std::size_t>(purpose))}};
  if (const auto& signature = submission_.signature) {
    order["signature"] = {signature->function, signature->integers, signature->row_width};
    order["macros"] = caller_macros(*signature, file_);
  }
  if (submission_.dialect == Dialect::javascript)
    order["source"] = with_javascript_call(source, submission_.signature);
  const Json reply = ask_host(order);
  if (reply.contains("limit") && purpose == Purpose::judging)
    throw BrowserLimit(difference_of(reply["limit"]).reason());
  if (reply.contains("refusal")) throw CompileError(printable(reply["refusal"].get<std::string>()));
  return {reply["program"], reply.value("log", "")};
}

Outcome BrowserRunner::run(int program, const std::string& input, const Attempt& attempt,
                           const std::string& setting) const {
  const Json reply = ask_host({{"kind", "run"},
                               {"program", program},
                               {"input", input},
                               {"setting", setting},
                               {"seconds", attempt.cpu_seconds},
                               {"hashSeed", attempt.hash_seed},
                               {"folder", std::array{"locked", "empty", "withInput"}.at(
                                              static_cast<std::size_t>(folder_))}});
  // Each costs the seconds that Python takes to start, and a search could ask for hundreds.
  constexpr int most_losses = 3;
  if (reply.contains("limit")) {
    const Difference difference = difference_of(reply["limit"]);
    if (reply.contains("hasSpoiledWorker") && ++workers_lost_ >= most_losses)
      throw BrowserLimit(difference.reason());
    if (program == original_.program) differences_.emplace(fingerprint(input), difference);
  }
  Outcome outcome;
  outcome.verdict = verdict_named(reply["verdict"].get<std::string>());
  outcome.exit_status = reply["status"];
  outcome.was_fresh = attempt.fresh;
  outcome.read_input = reply["hasRead"];
  outcome.own_seconds = outcome.cpu_seconds = reply["seconds"];
  outcome.output = reply["output"];
  outcome.errors = reply["errors"];
  if (outcome.verdict == Verdict::runtime_error && tells_of_no_memory(outcome.errors))
    outcome.verdict = Verdict::memory_limit;
  return outcome;
}

void BrowserRunner::run_tasks(int program, std::span<const Task> tasks,
                              const TakeOutcome& take) const {
  for (const auto& [input, attempt, setting] : tasks) {
    if (!take(run(program, input->program_input(), attempt, setting))) return;
  }
}

Outcome BrowserRunner::run_on_text(const std::string& input, const Attempt& attempt) {
  return run(original_.program, input, attempt, "");
}

void BrowserRunner::run_batch(std::span<const Task> tasks, const TakeOutcome& take) {
  run_tasks(original_.program, tasks, take);
}

RunBatch BrowserRunner::build_copy(const std::string& text) const {
  try {
    return std::bind_front(&BrowserRunner::run_tasks, this,
                           build(text, Purpose::experimenting).program);
  } catch (const CompileError& error) {
    throw CopyRefused(lines_of_errors(error.what(), file_));
  }
}

std::string BrowserRunner::run_sanitized(const std::string& input) {
  if (!is_compiled()) return "";
  try {
    if (!sanitized_) sanitized_ = build(submission_.source, Purpose::sanitizing).program;
  } catch (const CompileError&) {
    return "";  // The verdict stands without it.
  }
  const Attempt attempt{true, 2, 3};
  const Outcome outcome = run(*sanitized_, input, attempt, "");
  // This build puts other values into unset variables.
  const Outcome usual = run(original_.program, input, attempt, "");
  if (outcome.verdict == Verdict::passed && usual.verdict == Verdict::passed &&
      !outcome.is_like(usual))
    differences_.emplace(fingerprint(input), Difference{Difference::Kind::unset_value});
  return outcome.errors;
}

std::vector<Message> BrowserRunner::warnings() const {
  std::vector<Message> all = warnings_in(original_.log, file_);
  if (has_plain_long(submission_)) all.emplace_back(say::long_is_short_here);
  if (walks_hash_table(submission_)) all.emplace_back(say::hash_order_differs);
  return all;
}

std::vector<Hint> BrowserRunner::advice_on(const Outcome& failure) const {
  if (failure.verdict != Verdict::runtime_error) return {};
  return advice_on_crash(submission_, failure);
}

}  // namespace gridstep::web
