#include "core/preamble.hpp"

#include "core/unicode.hpp"

namespace gridstep {
namespace {

enum class LineKind {
  title,
  // "8972 Crazy Arduino" or "S 3 8": a title if a header follows, and otherwise a mistyped header.
  doubtful,
  header,
  other_input,
};

struct LineParts {
  int fields = 0;  // Between spaces.
  int numbers = 0;
  int other_characters = 0;
  bool has_word = false;
};

LineParts parts_of(std::string_view line) {
  LineParts parts;
  char before = ' ';
  while (!line.empty()) {
    if (const std::size_t space = space_length(line)) {
      if (invisible_length(line) == 0) before = ' ';
      line.remove_prefix(space);
      continue;
    }
    const Character next = first_character(line);
    parts.fields += before == ' ' ? 1 : 0;
    parts.numbers += is_digit(line[0]) && !is_digit(before) ? 1 : 0;
    parts.other_characters += is_digit(line[0]) ? 0 : 1;
    parts.has_word |= next.code >= 0x80 || (is_letter(line[0]) && is_letter(before));
    before = line[0];
    line.remove_prefix(next.bytes);
  }
  return parts;
}

bool starts_with_number(std::string_view line) {
  for (const std::string_view lead : {"-", "+", "−", "."}) {
    if (line.starts_with(lead)) return line.size() > lead.size() && is_digit(line[lead.size()]);
  }
  return is_digit(line[0]);
}

LineKind classify_line(std::string_view line, const Opening& opening) {
  line = without_leading_spaces(line);
  if (line.empty()) return LineKind::title;
  if (opening.is_header && opening.is_header(line)) return LineKind::header;
  if (opening.is_body && opening.is_body(line)) return LineKind::other_input;
  const LineParts parts = parts_of(line);
  if (!starts_with_number(line)) {
    // A slip, as in "l0 3 8", leaves few characters that are no digits. A title has more.
    const bool is_like_header =
        parts.fields >= opening.header_numbers && parts.other_characters <= parts.fields;
    return is_like_header ? LineKind::doubtful : LineKind::title;
  }
  if (parts.has_word) return LineKind::doubtful;
  return parts.numbers == opening.header_numbers ? LineKind::header : LineKind::other_input;
}

int count_preamble_lines(std::string_view text, const Opening& opening) {
  int first_doubtful = -1;
  for (int line = 0; !text.empty(); ++line) {
    const std::string_view start = line_start(text);
    switch (classify_line(start, opening)) {
      case LineKind::title: break;
      case LineKind::doubtful:
        if (first_doubtful < 0) first_doubtful = line;
        break;
      case LineKind::header: return line;
      case LineKind::other_input: return first_doubtful < 0 ? line : first_doubtful;
    }
    while (!text.empty() && line_end_length(text) == 0) text.remove_prefix(1);
    text.remove_prefix(line_end_length(text));
  }
  return std::max(first_doubtful, 0);
}

}  // namespace

void skip_preamble(Scanner& scanner, const Opening& opening) {
  scanner.skip_blank();
  const int lines = count_preamble_lines(scanner.ahead(Scanner::max_lookahead), opening);
  for (int line = 0; line < lines; ++line) scanner.skip_line();
  scanner.skip_blank();
}

}  // namespace gridstep
