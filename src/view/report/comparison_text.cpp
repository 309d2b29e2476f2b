#include "view/report/terminal_parts.hpp"

#include "conclusion/difference.hpp"
#include "core/unicode.hpp"
#include "engine/model/compare.hpp"
#include "view/report/messages.hpp"

namespace gridstep {

std::string comparison_text(const Trial& trial, const TextStyle& style) {
  constexpr std::size_t most_lines = 12;
  const std::vector<std::string_view> expected = output_lines(trial.expected);
  const std::vector<std::string_view> actual = output_lines(trial.outcome.output);
  const Difference difference = difference_in(trial).value_or(Difference{});
  const std::size_t width = style.width / 2 - 6;
  const std::size_t first = difference.line < most_lines ? 0 : difference.line - 2;
  const std::size_t skipped = difference.column + 2 < width ? 0 : difference.column - width / 2;
  const auto shown_line = [&](std::string_view line) {
    if (line.empty()) return Message(say::blank_line).in(style.lang);
    return shortened(
        (skipped > 0 ? "…" : "") + printable_line(line.substr(std::min(skipped, line.size()))),
        width);
  };
  std::string left = style.paint(Ink::faint, say::expected_label) + (first > 0 ? "\n…\n" : "\n");
  std::string right = style.paint(Ink::faint, say::actual_label) + (first > 0 ? "\n…\n" : "\n");
  const std::size_t all = std::max(expected.size(), actual.size());
  for (std::size_t at = first; at < std::min(all, first + most_lines); ++at) {
    if (at < expected.size()) left += shown_line(expected[at]) + "\n";
    if (at >= actual.size()) continue;
    const bool is_right =
        trial.input->has_other_answers() ||
        (at < expected.size() && trial.input->takes_line(actual[at], expected[at]));
    right += (is_right ? shown_line(actual[at])
                       : style.paint(Ink::red, shown_line(actual[at]) + "  <")) +
             "\n";
  }
  if (actual.empty()) right += style.paint(Ink::red, say::no_output);
  return side_by_side(left, right) + (all > first + most_lines ? "…\n" : "") +
         (difference.text.empty()
              ? ""
              : TextStyle{style.lang, style.colour, style.width - 2}.paragraph(difference.text));
}

}  // namespace gridstep
