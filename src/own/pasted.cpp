#include "own/pasted.hpp"

#include "core/unicode.hpp"
#include "own/messages.hpp"

namespace gridstep {
namespace {

/// All of the line must be one, since an input may start with "input" or "#" too.
bool is_title(std::string_view line) {
  std::string letters = in_lower_case(without_spaces(line));
  const auto is_ornament = [](char one) {
    return is_digit(one) || std::string_view("#*:.[]()<>").find(one) != std::string_view::npos;
  };
  const bool has_ornament = std::erase_if(letters, is_ornament) > 0;
  return std::ranges::count(say::titles_of_samples, letters) > 0 &&
         (has_ornament || letters != "input");
}

std::vector<std::string_view> lines_with_any_end(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    std::size_t length = 0;
    while (length < text.size() && line_end_length(text.substr(length)) == 0)
      length += first_character(text.substr(length)).bytes;
    lines.push_back(text.substr(0, length));
    text.remove_prefix(length + line_end_length(text.substr(length)));
  }
  return lines;
}

std::string tidied_line(std::string_view line) {
  std::string tidy;
  bool needs_space = false;
  while (!line.empty()) {
    const std::size_t space = space_length(line);
    const std::size_t length = space > 0 ? space : first_character(line).bytes;
    if (space == 0)
      tidy.append(std::exchange(needs_space, false) ? " " : "").append(line.substr(0, length));
    needs_space |= space > 0 && invisible_length(line) == 0 && !tidy.empty();
    line.remove_prefix(length);
  }
  return tidy;
}

/// Among numbers only a list of none makes a line that means something by being blank. Pasting from
/// a web page may put one after every line.
bool can_spacing_be_data(std::string_view input) {
  const std::string tidy = with_tidy_spaces(input);
  if (tidy.find_first_not_of("0123456789-. \n") == std::string::npos &&
      std::ranges::any_of(tidy, is_digit))
    return ("\n" + tidy).find("\n0\n\n") != std::string::npos ||
           tidy.find(" 0\n\n") != std::string::npos;
  const std::vector<std::string_view> lines = split_lines(input);
  const bool is_double_spaced =
      lines.size() > 3 && 2 * std::ranges::count(lines, "") + 1 >= std::ssize(lines);
  return !is_double_spaced;
}

}  // namespace

std::string unwrapped(std::string_view text) {
  const std::vector<std::string_view> all =
      lines_with_any_end(text.substr(text.starts_with("\uFEFF") ? 3 : 0));
  const auto is_blank = [](std::string_view line) { return without_leading_spaces(line).empty(); };
  const auto is_fence = [](std::string_view line) { return line.starts_with("```"); };
  auto first = all.begin();
  auto end = all.end();
  auto top = std::find_if_not(first, end, is_blank);
  if (top != end && top + 1 != end && is_title(*top))
    first = top = std::find_if_not(top + 1, end, is_blank);
  if (top != end && is_fence(*top)) {
    first = top + 1;
    end = std::find_if(first, end, is_fence);
  }
  std::string input;
  for (const std::string_view line : std::span(first, end)) input.append(line) += '\n';
  return input;
}

std::string with_tidy_spaces(std::string_view text) {
  std::string tidy;
  for (const std::string_view line : split_lines(text)) tidy += tidied_line(line) + "\n";
  return tidy;
}

std::string without_blank_lines(std::string_view text) {
  std::string kept;
  for (const std::string_view line : split_lines(text)) {
    if (!line.empty()) kept.append(line) += '\n';
  }
  return kept;
}

std::string as_meant(std::string_view pasted, OwnPrograms& programs) {
  std::string exact = unwrapped(pasted);
  if (exact == tidied(exact)) return exact;
  const std::optional<std::string> answer = programs.ask(exact, true).answer;
  // The tidiest first.
  for (std::string tidier : {tidied(exact), with_tidy_spaces(exact)}) {
    const std::optional<std::string> its_answer = programs.ask(tidier, true).answer;
    if (its_answer && (!answer || answer == its_answer || !can_spacing_be_data(exact)))
      return tidier;
  }
  return exact;
}

}  // namespace gridstep
