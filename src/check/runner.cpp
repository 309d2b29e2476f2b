#include "check/runner.hpp"

#include "check/advice.hpp"
#include "check/error_text.hpp"
#include "core/unicode.hpp"

namespace gridstep {

void Runner::refuse(const Message& compiler_text) const {
  if (compiler_text.in(Lang::ko) != compiler_text.in(Lang::en)) throw CompileError(compiler_text);
  CompileError error(with_users_name(compiler_text.in(Lang::en), file_, users_name_));
  error.hints = advice_on_compile_error(submission_, compiler_text.in(Lang::en));
  throw CompileError(error);
}

Crash Runner::crash_in(std::string_view errors) const {
  const int line = file_.empty() ? 0 : line_of_crash(errors, file_);
  const std::string cause = with_users_name(cause_of_crash(errors), file_, users_name_);
  if (line < 1 || line > std::ssize(split_lines(submission_.source))) return {0, "", cause};
  return {line, code_on(submission_.source, line), cause};
}

std::optional<Crash> Runner::explain_crash(const std::string& input, const Outcome& outcome) {
  const std::string& errors = outcome.errors;
  if (outcome.verdict == Verdict::runtime_error) return crash_in(run_sanitized(input) + errors);
  if (file_.empty() || !tells_of_exception(errors) || line_of_crash(errors, file_) == 0)
    return std::nullopt;
  return crash_in(errors);
}

std::optional<Crash> Runner::undefined_behaviour(const CasePtr& input) {
  const std::string errors = run_sanitized(input->program_input());
  return tells_of_sanitizer(errors) ? std::optional(crash_in(errors)) : std::nullopt;
}

bool Runner::names_standard_input() const {
  return submission_.source.find("/dev/stdin") != std::string::npos;
}

std::optional<int> Runner::line_that_opens_a_file(FileName name) const {
  return gridstep::line_that_opens_a_file(submission_.source, submission_.dialect, name);
}

}  // namespace gridstep
