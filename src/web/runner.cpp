#include "web/runner.hpp"

#include "check/advice.hpp"
#include "check/error_text.hpp"
#include "core/unicode.hpp"
#include "web/host.hpp"
#include "web/messages.hpp"

namespace gridstep::web {
namespace {

/// What the host writes to standard error where the browser's own stack runs out.
constexpr std::string_view stack_mark = "the browser's stack is full";

Verdict verdict_named(std::string_view id) {
  Verdict verdict = Verdict::passed;
  while (verdict < Verdict::compile_error && verdict_id(verdict) != id)
    verdict = static_cast<Verdict>(static_cast<int>(verdict) + 1);
  return verdict;
}

bool has_plain_long(const Submission& submission) {
  const std::vector<Token> tokens = submission.tokens();
  for (std::size_t at = 0; at + 1 < tokens.size(); ++at) {
    if (tokens[at].text != "long") continue;
    if (!is_among(tokens[++at].text, "long double")) return true;
  }
  return false;
}

bool has_large_number(std::string_view text) {
  constexpr std::size_t digits_of_a_billion = 10;
  std::size_t digits = 0;
  return std::ranges::any_of(text, [&digits](char c) {
    return (digits = is_digit(c) ? digits + 1 : 0) >= digits_of_a_billion;
  });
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
    program_ = build(submission_.source, Purpose::judging);
  } catch (const CompileError& error) {
    const std::string_view text = error.what();
    if (text.find("with exceptions disabled") != std::string_view::npos)
      throw BrowserLimit(say::browser_has_no_exceptions);
    for (const std::string_view part : {"ext/", "thread", "__gnu_"}) {
      if (is_compiled() && text.find(part) != std::string_view::npos)
        throw BrowserLimit(say::browser_lacks(printable_line(line_start(text))));
    }
    refuse(error.message());
  }
}

int BrowserRunner::build(const std::string& source, Purpose purpose) const {
  Json order{{"kind", "build"},
             {"file", file_},
             {"source", source},
             {"megabytes", submission_.megabytes},
             {"purpose", std::array{"judging", "sanitizing", "experimenting"}.at(
                             static_cast<std::size_t>(purpose))}};
  if (const auto& signature = submission_.signature)
    order["signature"] = {signature->function, signature->integers, signature->row_width};
  const Json reply = ask_host(order);
  if (reply.contains("refusal")) throw CompileError(printable(reply["refusal"].get<std::string>()));
  return reply["program"];
}

Outcome BrowserRunner::run(int program, const std::string& input, const Attempt& attempt,
                           const std::string& setting) const {
  const Json reply = ask_host({{"kind", "run"},
                               {"program", program},
                               {"input", input},
                               {"setting", setting},
                               {"seconds", attempt.cpu_seconds},
                               {"folder", std::array{"locked", "empty", "withInput"}.at(
                                              static_cast<std::size_t>(folder_))}});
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
  return run(program_, input, attempt, "");
}

void BrowserRunner::run_batch(std::span<const Task> tasks, const TakeOutcome& take) {
  run_tasks(program_, tasks, take);
}

RunBatch BrowserRunner::build_copy(const std::string& text) const {
  try {
    return std::bind_front(&BrowserRunner::run_tasks, this, build(text, Purpose::experimenting));
  } catch (const CompileError& error) {
    throw CopyRefused(lines_of_errors(error.what(), file_));
  }
}

std::string BrowserRunner::run_sanitized(const std::string& input) {
  if (!is_compiled()) return "";
  try {
    if (!sanitized_) sanitized_ = build(submission_.source, Purpose::sanitizing);
  } catch (const CompileError&) {
    return "";  // The verdict stands without it.
  }
  return run(*sanitized_, input, {true, 2, 3}, "").errors;
}

std::vector<Message> BrowserRunner::warnings() const {
  if (is_compiled() && has_plain_long(submission_)) return {say::long_is_short_here};
  return {};
}

std::vector<Hint> BrowserRunner::advice_on(const Outcome& failure) const {
  if (failure.verdict != Verdict::runtime_error) return {};
  return advice_on_crash(submission_, failure, [](const std::string& /*file*/) { return false; });
}

void BrowserRunner::require_own_fault(const Report& report) const {
  if (!report.finding.counterexample) return;
  const Trial& failure = report.finding.counterexample->shrunk.trial;
  const std::string& errors = failure.outcome.errors;
  if (errors.find(stack_mark) != std::string::npos) throw BrowserLimit(say::browser_stack_is_full);
  if (errors.find("ModuleNotFoundError") != std::string::npos ||
      errors.find("Cannot find module") != std::string::npos)
    throw BrowserLimit(say::browser_lacks(printable_line(cause_of_crash(errors))));
  if (failure.verdict() == Verdict::time_limit && !report.finding.never_ends)
    throw BrowserLimit(say::browser_is_slow);
  if (is_compiled() && has_plain_long(submission_) &&
      has_large_number(failure.expected + " " + failure.outcome.output))
    throw BrowserLimit(say::long_may_be_the_cause);
}

}  // namespace gridstep::web
