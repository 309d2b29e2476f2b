#include "check/solution.hpp"

#include "check/error_text.hpp"
#include "core/unicode.hpp"

namespace gridstep {
namespace {

/// A runtime that runs out of memory only crashes, as far as a host can see.
Outcome interpreted(Outcome outcome, InputForm form) {
  if (outcome.verdict == Verdict::runtime_error && tells_of_no_memory(outcome.errors))
    outcome.verdict = Verdict::memory_limit;
  if (form == InputForm::exam) {
    outcome.labelled_output = outcome.output;
    outcome.output = without_test_label(std::move(outcome.output));
  }
  return outcome;
}

Outcome run_in(InputForm form, Executable& program, const std::string& input,
               const Attempt& attempt) {
  return interpreted(program.run(form == InputForm::exam ? "1\n" + input : input, attempt, ""),
                     form);
}

void run_batch_in(InputForm form, Executable& program, std::span<const Task> tasks,
                  const TakeOutcome& take) {
  std::vector<Task> given(tasks.begin(), tasks.end());
  if (form == InputForm::exam) {
    for (Task& task : given) task.input = series_of({task.input});
  }
  program.run_batch(given,
                    [&](Outcome outcome) { return take(interpreted(std::move(outcome), form)); });
}

}  // namespace

Solution::Solution(Host& host, Submission submission, const Allowance& allowance,
                   const std::optional<Signature>& signature)
    : host_(host), submission_(std::move(submission)) {
  const Allowance own = submission_.is_compiled() ? allowance : allowance.slower();
  if (submission_.seconds == 0) submission_.seconds = own.cpu_seconds;
  if (submission_.megabytes == 0) submission_.megabytes = own.megabytes;
  submission_.is_for_a_known_judge = allowance.is_judge_known;
  if (signature && defines_function(submission_.tokens(), *signature))
    submission_.signature = signature;
  submission_.file = host.file_for(submission_);
  try {
    original_ = host.build(submission_, access_);
  } catch (const CompileError&) {
    // A whole program may have a helper with the function's name, but with other parameters.
    if (!submission_.signature || !submission_.has({"main"})) throw;
    submission_.signature.reset();
    original_ = host.build(submission_, access_);
  }
  submission_.needs_cpp20 = original_->facts.needed_cpp20;
}

Solution::Solution(Host& host, Submission submission, FileAccess access, InputForm form)
    : host_(host),
      submission_(std::move(submission)),
      access_(access),
      form_(form),
      original_(host.build(submission_, access)) {}

Solution Solution::with_source(std::string source) const {
  Submission other = submission_;
  other.source = std::move(source);
  return {host_, std::move(other), access_, form_};
}

Outcome Solution::run(const std::string& input, const Attempt& attempt) {
  return run_in(form_, *original_, input, attempt);
}

void Solution::run_batch(std::span<const Task> tasks, const TakeOutcome& take) {
  run_batch_in(form_, *original_, tasks, take);
}

void Solution::allow(FileAccess access) {
  if (std::exchange(access_, access) != access) original_->allow(access);
}

std::unique_ptr<Executable> Solution::build_other(const std::string& text, Purpose purpose) const {
  Submission other = submission_;
  other.source = text;
  other.purpose = purpose;
  return host_.build(other, access_);
}

RunBatch Solution::build_copy(const std::string& text) const {
  const auto refusing = [file = submission_.file](const std::function<void()>& action) {
    try {
      action();
    } catch (const CompileError& error) {
      throw CopyRefused(lines_of_errors(error.what(), file));
    }
  };
  std::shared_ptr<Executable> copy;
  refusing([&] { copy = build_other(text, Purpose::experimenting); });
  return [copy, refusing, form = form_](std::span<const Task> tasks, const TakeOutcome& take) {
    refusing([&] { run_batch_in(form, *copy, tasks, take); });
  };
}

std::optional<Outcome> Solution::run_sanitized(const std::string& input) {
  if (!submission_.is_compiled()) return std::nullopt;
  try {
    if (!sanitized_) {
      sanitized_.emplace();
      *sanitized_ = build_other(submission_.source, Purpose::sanitizing);
    }
    if (!*sanitized_) return std::nullopt;
    return run_in(form_, **sanitized_, input, brief_plain_run_of_a_copy);
  } catch (const Failure&) {
    return std::nullopt;  // They are not installed, or cannot run. The verdict stands without them.
  }
}

Crash Solution::crash_in(std::string_view errors) const {
  const int line = submission_.is_a_command ? 0 : line_of_crash(errors, submission_.file);
  const std::string cause =
      with_users_name(cause_of_crash(errors), submission_.file, submission_.name);
  if (line < 1 || line > std::ssize(split_lines(submission_.source))) return {0, "", cause};
  return {line, code_on(submission_.source, line), cause};
}

std::optional<Crash> Solution::explain_crash(const std::string& input, const Outcome& outcome) {
  const std::string& errors = outcome.errors;
  if (outcome.verdict == Verdict::runtime_error)
    return crash_in(run_sanitized(input).value_or(Outcome()).errors + errors);
  if (submission_.is_a_command || !tells_of_exception(errors) ||
      line_of_crash(errors, submission_.file) == 0)
    return std::nullopt;
  return crash_in(errors);
}

std::optional<Crash> Solution::undefined_behaviour(const CasePtr& input) {
  const std::string errors = run_sanitized(input->program_input()).value_or(Outcome()).errors;
  return tells_of_sanitizer(errors) ? std::optional(crash_in(errors)) : std::nullopt;
}

std::optional<WrongIndex> Solution::wrong_index(const CasePtr& input) const {
  // A function is called by the harness, and not by the source.
  if (submission_.is_a_command || submission_.dialect != Dialect::python || submission_.signature)
    return std::nullopt;
  const auto copy = build_other(index_watching_copy(submission_.source), Purpose::experimenting);
  return wrong_index_in(
      run_in(form_, *copy, input->program_input(), brief_plain_run_of_a_copy).errors);
}

Message in_users_terms(const CompileError& error, Host& host, const Submission& submission) {
  const Message& text = error.message();
  const bool is_our_own = text.in(Lang::ko) != text.in(Lang::en);
  return is_our_own
             ? text
             : with_users_name(text.in(Lang::en), host.file_for(submission), submission.name);
}

}  // namespace gridstep
