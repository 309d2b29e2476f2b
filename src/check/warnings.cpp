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
  Kind kind = Kind::risk;
  bool is_only_clangs = false;
};

constexpr auto warnings_that_matter = std::to_array<Warning>({
    {"-Wuninitialized", "", say::has_no_value, Kind::unset_value},
    {"-Wmaybe-uninitialized", "", say::may_have_no_value, Kind::unset_value},
    {"-Wreturn-type", "non-void", say::returns_no_value, Kind::missing_return},
    {"-Warray-bounds", "", say::index_is_outside, Kind::slip},
    {"-Waggressive-loop-optimizations", "", say::index_is_outside, Kind::slip},
    {"-Wparentheses", "assignment", say::assigns_in_condition},
    {"-Wparentheses", "X<=Y<=Z", say::chained_comparison, Kind::slip},
    {"-Wunused-value", "has no effect", say::has_no_effect},
    {"-Wempty-body", "", say::stray_semicolon, Kind::slip},
    {"-Wtautological-compare", "", say::always_the_same},
    {"-Wbool-compare", "", say::always_the_same},
    {"-Wsequence-point", "", say::order_is_undefined},
    {"-Wmemset-elt-size", "", say::size_is_not_in_bytes, Kind::slip},
    {"-Wsizeof-pointer-memaccess", "", say::size_is_not_in_bytes, Kind::slip},
    {"-Wformat", "expects argument", say::format_does_not_fit},
    {"-Woverflow", "", say::number_does_not_fit},
    {"-Wsometimes-uninitialized", "", say::may_have_no_value, Kind::unset_value, true},
    {"-Wparentheses", "chained comparison", say::chained_comparison, Kind::slip, true},
    {"-Wunused-value", "expression result unused", say::has_no_effect, Kind::risk, true},
    {"-Wunused-comparison", "", say::has_no_effect, Kind::risk, true},
    {"-Wtautological-constant-compare", "", say::always_the_same, Kind::risk, true},
    {"-Wunsequenced", "", say::order_is_undefined, Kind::risk, true},
    {"-Wconstant-conversion", "", say::number_does_not_fit, Kind::risk, true},
    {"-Winteger-overflow", "", say::number_does_not_fit, Kind::risk, true},
});

const Warning* warning_of(std::string_view text) {
  const std::string_view flag = text.substr(std::min(text.size() - 1, text.rfind('[')) + 1);
  for (const Warning& warning : warnings_that_matter) {
    if (flag.substr(0, flag.find_first_of("=]")) == warning.flag &&
        text.find(warning.words) != std::string_view::npos)
      return &warning;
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
    const Warning* const known = warning_of(text);
    takes_note = known != nullptr && line > 0 && told.insert(line).second;
    if (!takes_note) continue;
    const std::string_view said = text.substr(0, text.rfind(" [")).substr(at + label.size());
    warnings.push_back(
        {known->kind, line, known->meaning,
         say::compiler_warns(line, known->meaning, shortened(printable_line(said), 120))});
  }
  return warnings;
}

}  // namespace gridstep
