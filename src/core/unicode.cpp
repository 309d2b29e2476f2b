#include "core/unicode.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>

namespace gridstep {
namespace {

constexpr bool within(char32_t code, char32_t low, char32_t high) {
  return low <= code && code <= high;
}

bool is_direction_control(char32_t code) {
  return within(code, 0x202A, 0x202E) || within(code, 0x2066, 0x2069);
}

bool is_invisible(char32_t code) {
  return within(code, 0x200B, 0x200F) || within(code, 0x2060, 0x2064) ||
         is_direction_control(code) || code == 0xFEFF || code == 0xAD || code == 0x180E ||
         code == 0x034F || code == 0x061C || within(code, 0xFE00, 0xFE0F);
}

bool is_blank(char32_t code) {
  constexpr std::u32string_view blanks =
      U" \t\v\f\x1A\u00A0\u1680\u202F\u205F\u2800\u3000\u3164\uFFA0";
  return within(code, 0x2000, 0x200A) || blanks.find(code) != std::u32string_view::npos;
}

bool is_wide(char32_t code) {
  return within(code, 0x1100, 0x115F) || within(code, 0x2E80, 0xA4CF) ||
         within(code, 0xAC00, 0xD7A3) || within(code, 0xF900, 0xFAFF) ||
         within(code, 0xFF01, 0xFF60) || within(code, 0x1F300, 0x1FAFF);
}

std::string spell_out(std::string_view text, std::string_view kept_controls) {
  std::string shown;
  while (!text.empty()) {
    const auto [code, bytes, valid] = first_character(text);
    const auto number = static_cast<unsigned>(code);
    const bool control = code < 0x20 || within(code, 0x7F, 0x9F);
    if (!valid || (control && kept_controls.find(text[0]) == std::string_view::npos)) {
      shown += fmt::format("\\x{:02x}", number);
    } else if (is_invisible(code) || within(code, 0x2028, 0x2029) || within(code, 0xFFFE, 0xFFFF)) {
      shown += fmt::format("\\u{:04x}", number);
    } else {
      shown += text.substr(0, bytes);
    }
    text.remove_prefix(bytes);
  }
  return shown;
}

}  // namespace

Character first_character(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text[0]);
  if (lead < 0x80) return {lead, 1, true};
  const Character stray{lead, 1, false};
  const auto bytes = static_cast<std::size_t>(std::countl_one(lead));
  if (bytes < 2 || bytes > 4 || bytes > text.size()) return stray;
  char32_t code = lead & (0x7FU >> bytes);
  for (const char next : text.substr(1, bytes - 1)) {
    if ((next & 0xC0) != 0x80) return stray;
    code = code << 6 | static_cast<char32_t>(next & 0x3F);
  }
  constexpr std::array<char32_t, 5> smallest{0, 0, 0x80, 0x800, 0x10000};
  if (code < smallest[bytes] || code > 0x10FFFF || within(code, 0xD800, 0xDFFF)) return stray;
  return {code, bytes, true};
}

void append_utf8(std::string& text, char32_t code) {
  if (code < 0x80) return text.push_back(static_cast<char>(code));
  const int tail = 1 + static_cast<int>(code >= 0x800) + static_cast<int>(code >= 0x10000);
  text += static_cast<char>(0xFF80U >> tail | code >> (6 * tail));
  for (int shift = 6 * (tail - 1); shift >= 0; shift -= 6) {
    text += static_cast<char>(0x80U | (code >> shift & 0x3FU));
  }
}

std::size_t line_end_length(std::string_view text) {
  if (text.empty()) return 0;
  if (text[0] == '\n') return 1;
  if (text[0] == '\r') return text.starts_with("\r\n") ? 2 : 1;
  const auto [code, bytes, valid] = first_character(text);
  return valid && (code == 0x85 || within(code, 0x2028, 0x2029)) ? bytes : 0;
}

std::size_t invisible_length(std::string_view text) {
  if (text.empty()) return 0;
  const auto [code, bytes, valid] = first_character(text);
  return valid && is_invisible(code) ? bytes : 0;
}

std::size_t space_length(std::string_view text) {
  if (text.empty()) return 0;
  if (text.starts_with("\xA1\xA1")) return 2;  // The wide space of CP949.
  const auto [code, bytes, valid] = first_character(text);
  // A stray 0xA0 is the no-break space of Latin-1, so `valid` does not matter for blanks.
  return is_blank(code) || (valid && is_invisible(code)) ? bytes : 0;
}

std::string_view without_leading_spaces(std::string_view text) {
  while (const std::size_t length = space_length(text)) text.remove_prefix(length);
  return text;
}

std::string without_spaces(std::string_view text) {
  std::string kept;
  while (!(text = without_leading_spaces(text)).empty()) {
    const std::size_t bytes = first_character(text).bytes;
    kept += text.substr(0, bytes);
    text.remove_prefix(bytes);
  }
  return kept;
}

std::string_view line_start(std::string_view text) {
  text = text.substr(0, line_start_bytes);
  std::size_t length = 0;
  while (length < text.size() && line_end_length(text.substr(length)) == 0) ++length;
  return text.substr(0, length);
}

std::string printable(std::string_view text) { return spell_out(text, "\n\t"); }
std::string printable_line(std::string_view text) { return spell_out(text, ""); }

std::size_t display_width(std::string_view text) {
  std::size_t width = 0;
  while (!text.empty()) {
    const Character next = first_character(text);
    width += is_wide(next.code) ? 2 : 1;
    text.remove_prefix(next.bytes);
  }
  return width;
}

std::string shortened(std::string_view text, std::size_t width) {
  if (display_width(text) <= width) return std::string(text);
  std::size_t kept = 0;
  for (std::size_t used = 1;;) {
    const Character next = first_character(text.substr(kept));
    used += is_wide(next.code) ? 2 : 1;
    if (used > width) return std::string(text.substr(0, kept)) + "…";
    kept += next.bytes;
  }
}

std::vector<std::string> wrapped(std::string_view text, std::size_t width) {
  std::vector<std::string> lines(1);
  while (!text.empty()) {
    // A space after a comma that follows a digit is inside a cell's name, such as "(1, 2)".
    std::size_t end = text.find(' ', 1);
    if (end < text.size() && text[end - 1] == ',' && text.substr(0, end).find('(') < end &&
        is_digit(text[end - 2])) {
      end = text.find(' ', end + 1);
    }
    std::string_view word = text.substr(0, end);
    text.remove_prefix(word.size());
    if (!lines.back().empty() && display_width(lines.back()) + display_width(word) > width) {
      lines.emplace_back();
      word.remove_prefix(1);
    }
    lines.back() += word;
  }
  return lines;
}

std::vector<std::string_view> split_lines(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    lines.push_back(text.substr(0, text.find('\n')));
    text.remove_prefix(std::min(text.size(), lines.back().size() + 1));
  }
  return lines;
}

}  // namespace gridstep
