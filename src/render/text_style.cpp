#include "render/text_style.hpp"

#include <algorithm>
#include <array>

#include "core/unicode.hpp"

namespace gridstep {

std::string TextStyle::paint(Ink ink, const Message& text) const {
  constexpr std::array codes{"0", "1", "2", "1;31", "1;32", "1;33", "1;34", "1;36"};
  if (!colour || ink == Ink::plain) return text.in(lang);
  return "\x1b[" + (codes.at(static_cast<std::size_t>(ink)) + ("m" + text.in(lang))) + "\x1b[0m";
}

std::string TextStyle::paragraph(const Message& text, std::string_view lead, Ink ink) const {
  constexpr std::size_t narrowest = 30;
  const std::size_t margin = display_width(lead);
  std::string lines;
  for (const std::string& line :
       wrapped(text.in(lang), std::max(width, margin + narrowest) - margin)) {
    lines += lines.empty() ? std::string(lead) : std::string(margin, ' ');
    lines += paint(ink, line) + "\n";
  }
  return lines;
}

std::string TextStyle::table(const std::vector<std::vector<Message>>& rows,
                             std::string_view indent) const {
  std::vector<std::size_t> widths;
  for (const auto& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    for (std::size_t col = 0; col < row.size(); ++col) {
      widths[col] = std::max(widths[col], display_width(row[col].in(lang)));
    }
  }
  std::string lines;
  for (const auto& row : rows) {
    std::string lead(indent);
    for (std::size_t col = 0; col + 1 < row.size(); ++col)
      lead += padded(row[col].in(lang), widths[col] + 2);
    lines += paragraph(row.back(), lead);
    lines.erase(lines.find_last_not_of(" \n") + 1) += '\n';
  }
  return lines;
}

std::string indented(std::string_view lines, std::string_view indent) {
  std::string text;
  for (const std::string_view line : split_lines(lines)) {
    text.append(line.empty() ? "" : indent).append(line) += '\n';
  }
  return text;
}

}  // namespace gridstep
