#include "conclusion/difference.hpp"

#include "conclusion/messages.hpp"
#include "core/unicode.hpp"
#include "engine/model/compare.hpp"

namespace gridstep {
namespace {

constexpr std::size_t longest_quote = 30;

Message in_quotes(std::string_view text) {
  return text.empty() ? Message(say::nothing)
                      : "\"" + shortened(printable_line(text), longest_quote) + "\"";
}

/// The number that `column` is part of, or on a board the one character.
std::string_view item_at(std::string_view line, std::size_t column, bool has_numbers) {
  if (column >= line.size()) return {};
  if (!has_numbers) return line.substr(column, first_character(line.substr(column)).bytes);
  const std::size_t start = column == 0 ? 0 : line.rfind(' ', column - 1) + 1;
  return line.substr(start, line.find(' ', column) - start);
}

Message line_difference(std::size_t line, std::size_t column, std::string_view expected,
                        std::string_view actual) {
  if (expected.size() <= longest_quote)
    return say::line_differs(line + 1, in_quotes(expected), in_quotes(actual));
  const bool has_numbers = expected.find(' ') != std::string_view::npos;
  return say::column_differs(line + 1, column + 1,
                             in_quotes(item_at(expected, column, has_numbers)),
                             in_quotes(item_at(actual, column, has_numbers)));
}

}  // namespace

std::optional<Difference> difference_in(const Trial& trial) {
  if (trial.verdict() != Verdict::wrong_answer) return std::nullopt;
  const std::vector<std::string_view> expected = output_lines(trial.expected);
  const std::vector<std::string_view> actual = output_lines(trial.outcome.output);
  if (trial.input->has_other_answers()) return Difference{0, 0, say::output_is_rejected};
  const auto [right, wrong] = std::ranges::mismatch(
      expected, actual, [&trial](std::string_view line, std::string_view printed) {
        return trial.input->takes_line(printed, line);
      });
  const auto line = static_cast<std::size_t>(right - expected.begin());
  if (right == expected.end()) return Difference{line, 0, say::line_is_extra(line + 1)};
  if (wrong == actual.end()) return Difference{line, 0, say::line_is_missing(line + 1)};
  const auto column =
      static_cast<std::size_t>(std::ranges::mismatch(*right, *wrong).in1 - right->begin());
  return Difference{line, column, line_difference(line, column, *right, *wrong)};
}

}  // namespace gridstep
