#include "web/limits.hpp"

#include "check/error_text.hpp"
#include "core/unicode.hpp"
#include "web/messages.hpp"

namespace gridstep::web {
namespace {

/// What the host writes to standard error where the browser's own stack runs out.
constexpr std::string_view stack_mark = "the browser's stack is full";

bool mentions(std::string_view text, std::initializer_list<std::string_view> parts) {
  return std::ranges::any_of(
      parts, [text](std::string_view part) { return text.find(part) != std::string_view::npos; });
}

bool has_large_number(std::string_view text) {
  constexpr std::size_t digits_of_a_billion = 10;
  std::size_t digits = 0;
  return std::ranges::any_of(text, [&digits](char c) {
    return (digits = is_digit(c) ? digits + 1 : 0) >= digits_of_a_billion;
  });
}

/// The linker names a function of the solution's own with its parameters, as in "move(int)".
bool is_missing_from_library(std::string_view error) {
  if (error.starts_with("wasm-ld: ")) return !mentions(error, {"(", "main", "duplicate symbol"});
  return mentions(error, {"'ext/", "'bits/", "'tr1/", "'sys/", "intrin.h", "__gnu_", "thread"});
}

/// The two libraries differ in what they ask of a comparison, and in which names a header brings.
bool may_suit_gcc(std::string_view error) {
  const bool is_in_library = error.starts_with('/');
  return is_in_library ||
         mentions(error, {"variable-sized object", "is ambiguous", "different kind of symbol",
                          "a type specifier is required", "identifier '__", "call to '__"});
}

}  // namespace

bool has_plain_long(const Submission& submission) {
  if (submission.dialect > Dialect::cpp) return false;
  const std::vector<Token> tokens = submission.tokens();
  for (std::size_t at = 0; at + 1 < tokens.size(); ++at) {
    if (tokens[at].text != "long") continue;
    if (!is_among(tokens[++at].text, "long double")) return true;
  }
  return false;
}

void require_own_refusal(const Submission& submission, std::string_view compiler_text,
                         std::string_view file) {
  if (submission.dialect == Dialect::javascript &&
      (submission.has({"import"}) || submission.has({"export"})))
    throw BrowserLimit(say::browser_lacks("import, export"));
  if (submission.dialect > Dialect::cpp) return;
  // The later errors may only follow from the first.
  const std::vector<std::string_view> lines = split_lines(compiler_text);
  const auto first = std::ranges::find_if(
      lines, [](std::string_view line) { return mentions(line, {"error: "}); });
  if (first == lines.end()) return;
  const std::string cause =
      shortened(printable_line(first->substr(first->find("error: ") + 7)), 200);
  if (mentions(*first, {"with exceptions disabled"}))
    throw BrowserLimit(say::browser_has_no_exceptions);
  if (is_missing_from_library(*first)) throw BrowserLimit(say::browser_lacks(cause));
  if (!may_suit_gcc(*first)) return;
  // An error inside the library is followed by the line that has led there.
  const std::string_view rest = compiler_text.substr(compiler_text.find(*first));
  const int line = line_of_crash(rest, file);
  throw BrowserLimit(say::clang_refuses(line > 0 ? say::on_line(line, cause) : Message(cause)));
}

void require_own_failure(const Submission& submission, const Finding& finding) {
  if (!finding.counterexample) return;
  const Trial& failure = finding.counterexample->shrunk.trial;
  const std::string& errors = failure.outcome.errors;
  if (mentions(errors, {stack_mark})) throw BrowserLimit(say::browser_stack_is_full);
  if (mentions(errors, {"ModuleNotFoundError", "this page's Node lacks", "Buffer is not defined",
                        "setImmediate is not defined"}))
    throw BrowserLimit(say::browser_lacks(printable_line(cause_of_crash(errors))));
  if (failure.verdict() == Verdict::time_limit && !finding.never_ends)
    throw BrowserLimit(say::browser_is_slow);
  if (has_plain_long(submission) &&
      has_large_number(failure.expected + " " + failure.outcome.output))
    throw BrowserLimit(say::long_may_be_the_cause);
}

void give_up_on_python(std::string_view errors) {
  if (mentions(errors, {stack_mark})) throw BrowserLimit(say::browser_stack_is_full);
  throw BrowserLimit(say::browser_lacks(printable_line(cause_of_crash(errors))));
}

void warn_of_stray_memory(const Submission& submission, Report& report) {
  const bool is_undefined =
      std::ranges::count(report.lines, SuspectLine::Reason::is_undefined, &SuspectLine::reason) > 0;
  if (submission.dialect <= Dialect::cpp && (report.crash || is_undefined))
    report.finding.warnings.emplace_back(say::stray_memory_differs);
}

}  // namespace gridstep::web
