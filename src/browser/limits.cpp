#include "browser/limits.hpp"

#include "browser/messages.hpp"
#include "check/error_text.hpp"
#include "core/fingerprint.hpp"
#include "core/unicode.hpp"
#include "engine/search/series.hpp"

namespace gridstep::browser {
namespace {

using Kind = Difference::Kind;

constexpr std::size_t longest_cause = 200;

bool has_large_number(std::string_view text) {
  constexpr std::size_t digits_of_a_billion = 10;
  std::size_t digits = 0;
  return std::ranges::any_of(text, [&digits](char c) {
    return (digits = is_digit(c) ? digits + 1 : 0) >= digits_of_a_billion;
  });
}

/// The linker names a function of the solution's own with its parameters, as in "move(int)".
bool is_missing_from_library(std::string_view error) {
  if (error.starts_with("wasm-ld: ")) return !has_any(error, {"(", "main", "duplicate symbol"});
  return has_any(error, {"'ext/", "'bits/", "'tr1/", "'sys/", "intrin.h", "__gnu_", "thread"});
}

/// The two libraries differ in what they ask of a comparison, and in which names a header brings.
bool may_suit_gcc(std::string_view error) {
  const bool is_in_library = error.starts_with('/');
  return is_in_library ||
         has_any(error, {"variable-sized object", "is ambiguous", "different kind of symbol",
                         "a type specifier is required", "identifier '__", "call to '__"});
}

/// The name that follows a type's arguments, as `seen` does in `<pair<int, int>> &seen`.
std::string_view declared_name(Tokens arguments) {
  std::ptrdiff_t depth = 0;
  for (const Token& token : arguments) {
    if (depth <= 0 && !is_among(token.text, "< > >> & *")) return token.text;
    depth += std::ranges::count(token.text, '<') - std::ranges::count(token.text, '>');
  }
  return {};
}

/// What lies in memory that is not the solution's own differs from a judge's.
void require_own_pass(const Differences& differences) {
  for (const auto& [input, difference] : differences) {
    if (difference.kind >= Kind::outside_array)
      throw BrowserLimit(say::right_here + (" " + difference.reason()));
  }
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

bool walks_hash_table(const Submission& submission) {
  if (submission.dialect != Dialect::cpp) return false;
  const std::vector<Token> tokens = submission.tokens();
  for (auto type = tokens.begin(); type != tokens.end(); ++type) {
    if (!type->text.starts_with("unordered_")) continue;
    const std::string_view name = declared_name({type + 1, tokens.end()});
    if (submission.has({":", name, ")"}) || submission.has({":", name, "["}) ||
        submission.has({name, ".", "begin"}))
      return true;
  }
  return false;
}

void require_own_refusal(const Submission& submission, std::string_view compiler_text,
                         std::string_view file) {
  if (submission.dialect == Dialect::javascript &&
      (submission.has({"import"}) || submission.has({"export"})))
    throw BrowserLimit(say::browser_lacks("import, export"));
  if (submission.dialect > Dialect::cpp) return;
  const std::string_view first = first_error(compiler_text);
  if (first.empty()) return;
  const std::string cause =
      shortened(printable_line(first.substr(first.find("error: ") + 7)), longest_cause);
  if (has_any(first, {"with exceptions disabled"}))
    throw BrowserLimit(say::browser_has_no_exceptions);
  if (is_missing_from_library(first)) throw BrowserLimit(say::browser_lacks(cause));
  if (!may_suit_gcc(first)) return;
  // An error inside the library is followed by the line that has led there.
  const std::string_view rest = compiler_text.substr(compiler_text.find(first));
  const int line = line_of_crash(rest, file);
  throw BrowserLimit(say::clang_refuses(line > 0 ? say::on_line(line, cause) : Message(cause)));
}

Message Difference::reason() const {
  switch (kind) {
    case Kind::lacks: return say::browser_lacks(shortened(printable_line(what), longest_cause));
    case Kind::stack: return say::browser_stack_is_full;
    case Kind::memory: return say::memory_is_not_measured;
    case Kind::mixed_streams: return say::streams_are_mixed;
    case Kind::set_order: return say::set_order_differs;
    case Kind::no_return: return say::ends_without_value(line);
    case Kind::outside_array:
      return say::index_outside_array(line, what) + " " + say::mend_it_first;
    default: return say::outside_container + (" " + Message(say::mend_it_first));
  }
}

void require_own_verdict(const Submission& submission, const Finding& finding,
                         const Differences& differences) {
  if (!finding.counterexample) return require_own_pass(differences);
  const Trial& failure = finding.counterexample->shrunk.trial;
  const auto met = differences.find(fingerprint(as_it_ran(failure).input->program_input()));
  // Most solutions that walk a set do the same in any order.
  if (met != differences.end() && (met->second.kind != Kind::set_order || finding.is_by_chance()))
    throw BrowserLimit(met->second.reason());
  if (failure.verdict() == Verdict::time_limit && !finding.never_ends)
    throw BrowserLimit(say::browser_is_slow);
  // An exit is an exception here, which a loop could catch for ever.
  if (failure.verdict() == Verdict::time_limit && submission.dialect == Dialect::javascript &&
      submission.has({"catch"}) && submission.has({"exit"}))
    throw BrowserLimit(say::browser_lacks("process.exit in try ... catch"));
  if (walks_hash_table(submission) && finding.diagnoses.mistakes.empty())
    throw BrowserLimit(say::hash_order_may_be_the_cause);
  if (has_plain_long(submission) &&
      (finding.diagnoses.mistakes.empty() ||
       has_large_number(failure.expected + " " + failure.outcome.output)))
    throw BrowserLimit(say::long_may_be_the_cause);
}

void warn_of_stray_memory(const Submission& submission, Evidence& evidence) {
  if (submission.dialect <= Dialect::cpp && (evidence.crash || evidence.undefined))
    evidence.warnings.emplace_back(say::stray_memory_differs);
}

}  // namespace gridstep::browser
