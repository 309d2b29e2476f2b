#include "view/text/text_style.hpp"

#include <algorithm>
#include <array>

#include "core/unicode.hpp"

namespace gridstep {
namespace {

std::string filled_to(std::string_view line, std::size_t width) {
  return std::string(line).append(width - block_width(line), ' ');
}

}  // namespace

std::string TextStyle::paint(Ink ink, const Message& text) const {
  constexpr std::array codes{"0", "1", "2", "1;31", "1;32", "1;33", "1;34", "1;35", "1;36"};
  if (!colour || ink == Ink::plain) return text.in(lang);
  return "\x1b[" + (codes.at(static_cast<std::size_t>(ink)) + ("m" + text.in(lang))) + "\x1b[0m";
}

std::string TextStyle::paragraph(const Message& text, std::string_view lead, Ink ink) const {
  constexpr std::size_t narrowest = 30;
  const std::size_t margin = block_width(lead);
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
      widths[col] = std::max(widths[col], block_width(row[col].in(lang)));
    }
  }
  std::string lines;
  for (const auto& row : rows) {
    std::string lead(indent);
    for (std::size_t col = 0; col + 1 < row.size(); ++col)
      lead += filled_to(row[col].in(lang), widths[col] + 2);
    lines += paragraph(row.back(), lead);
    lines.erase(lines.find_last_not_of(" \n") + 1) += '\n';
  }
  return lines;
}

std::string flowed(const std::vector<std::string>& blocks, std::size_t width) {
  std::string done;
  std::string row;
  for (const std::string& block : blocks) {
    std::string wider = row.empty() ? block : side_by_side(row, block);
    if (block_width(wider) > width) {
      done += row;
      wider = block;
    }
    row = std::move(wider);
  }
  return done + row;
}

std::string indented(std::string_view lines, std::string_view indent) {
  std::string text;
  for (const std::string_view line : split_lines(lines)) {
    text.append(line.empty() ? "" : indent).append(line) += '\n';
  }
  return text;
}

std::size_t block_width(std::string_view lines) {
  std::size_t widest = 0;
  for (const std::string_view line : split_lines(lines)) {
    std::size_t width = display_width(line);
    for (std::size_t at = 0; (at = line.find('\x1b', at)) < line.size(); ++at)
      width -= line.find('m', at) + 1 - at;
    widest = std::max(widest, width);
  }
  return widest;
}

std::string side_by_side(std::string_view left, std::string_view right) {
  std::vector<std::string_view> lefts = split_lines(left);
  const std::vector<std::string_view> rights = split_lines(right);
  lefts.resize(std::max(lefts.size(), rights.size()));
  const std::size_t width = block_width(left) + 3;
  std::string text;
  for (std::size_t at = 0; at < lefts.size(); ++at) {
    text += at < rights.size() ? filled_to(lefts[at], width).append(rights[at])
                               : std::string(lefts[at]);
    text += '\n';
  }
  return text;
}

}  // namespace gridstep
