#include "check/warnings.hpp"

#include <set>

#include "check/error_text.hpp"
#include "check/messages.hpp"
#include "core/unicode.hpp"

namespace gridstep {
namespace {

using Kind = CompilersWarning::Kind;

struct Warning {
  std::string_view flag;
  std::string_view words;  ///< Of the compiler's text, where only some under that flag matter.
  const Phrase& meaning;
  bool is_only_clangs = false;
};

constexpr auto warnings_that_matter = std::to_array<Warning>({
    {"-Wuninitialized", "", say::has_no_value},
    {"-Wmaybe-uninitialized", "", say::may_have_no_value},
    {"-Wreturn-type", "non-void", say::returns_no_value},
    {"-Warray-bounds", "", say::index_is_outside},
    {"-Waggressive-loop-optimizations", "", say::index_is_outside},
    {"-Wparentheses", "assignment", say::assigns_in_condition},
    {"-Wparentheses", "X<=Y<=Z", say::chained_comparison},
    {"-Wunused-value", "has no effect", say::has_no_effect},
    {"-Wempty-body", "", say::stray_semicolon},
    {"-Wtautological-compare", "", say::always_the_same},
    {"-Wbool-compare", "", say::always_the_same},
    {"-Wsequence-point", "", say::order_is_undefined},
    {"-Wmemset-elt-size", "", say::size_is_not_in_bytes},
    {"-Wsizeof-pointer-memaccess", "", say::size_is_not_in_bytes},
    {"-Wformat", "expects argument", say::format_does_not_fit},
    {"-Woverflow", "", say::number_does_not_fit},
    {"-Wsometimes-uninitialized", "", say::may_have_no_value, true},
    {"-Wparentheses", "chained comparison", say::chained_comparison, true},
    {"-Wunused-value", "expression result unused", say::has_no_effect, true},
    {"-Wunused-comparison", "", say::has_no_effect, true},
    {"-Wtautological-constant-compare", "", say::always_the_same, true},
    {"-Wunsequenced", "", say::order_is_undefined, true},
    {"-Wconstant-conversion", "", say::number_does_not_fit, true},
    {"-Winteger-overflow", "", say::number_does_not_fit, true},
});

Kind kind_of(const Phrase* meaning) {
  if (meaning == &say::returns_no_value) return Kind::missing_return;
  const std::array slips{&say::index_is_outside, &say::chained_comparison, &say::stray_semicolon,
                         &say::size_is_not_in_bytes};
  return std::ranges::count(slips, meaning) > 0 ? Kind::slip : Kind::risk;
}

const Phrase* meaning_of(std::string_view text) {
  const std::string_view flag = text.substr(std::min(text.size() - 1, text.rfind('[')) + 1);
  for (const Warning& warning : warnings_that_matter) {
    if (flag.substr(0, flag.find_first_of("=]")) == warning.flag &&
        text.find(warning.words) != std::string_view::npos)
      return &warning.meaning;
  }
  return nullptr;
}

}  // namespace

std::vector<std::string> warning_flags() {
  // A judge's older compiler lets narrowing pass.
  std::vector<std::string> flags{"-Wno-narrowing", "-fno-diagnostics-show-caret"};
  for (const Warning& warning : warnings_that_matter) {
    if (!warning.is_only_clangs) flags.emplace_back(warning.flag);
  }
  return flags;
}

std::vector<CompilersWarning> warnings_in(std::string_view log, std::string_view file) {
  constexpr std::string_view label = ": warning: ";
  std::vector<CompilersWarning> warnings;
  std::set<int> told;
  bool takes_note = false;
  for (const std::string_view text : split_lines(log)) {
    const int line = line_of_crash(text, file);
    const std::size_t at = text.find(label);
    if (takes_note && line > 0 && text.ends_with("was declared here"))
      warnings.back().text = warnings.back().text + " " + say::declared_on(line);
    if (at == std::string_view::npos) continue;
    const Phrase* const meaning = meaning_of(text);
    takes_note = meaning != nullptr && line > 0 && told.insert(line).second;
    if (!takes_note) continue;
    const std::string_view said = text.substr(0, text.rfind(" [")).substr(at + label.size());
    warnings.push_back({kind_of(meaning), line, *meaning,
                        say::compiler_warns(line, *meaning, shortened(printable_line(said), 120))});
  }
  return warnings;
}

}  // namespace gridstep
