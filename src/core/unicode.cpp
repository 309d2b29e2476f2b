#include "core/unicode.hpp"

#include <fmt/format.h>
#include <utf8proc.h>

#include <algorithm>
#include <cstdlib>

#include <charconv>

namespace gridstep {
namespace {

const utf8proc_uint8_t* bytes_of(std::string_view text) {
  return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

const utf8proc_property_t& properties_of(char32_t code) {
  return *utf8proc_get_property(static_cast<utf8proc_int32_t>(code));
}

bool is_line_separator(char32_t code) {
  const int category = properties_of(code).category;
  return category == UTF8PROC_CATEGORY_ZL || category == UTF8PROC_CATEGORY_ZP;
}

/// The Hangul fillers count as letters, but people use them for spaces, and so do we.
bool is_filler(char32_t code) {
  return properties_of(code).ignorable != 0 && properties_of(code).category == UTF8PROC_CATEGORY_LO;
}

bool is_invisible(char32_t code) { return properties_of(code).ignorable != 0 && !is_filler(code); }

bool is_blank(char32_t code) {
  // U+001A ends a file from DOS, and U+2800 is the empty Braille cell.
  constexpr std::u32string_view others = U"\t\v\f\x1A\u2800";
  return properties_of(code).category == UTF8PROC_CATEGORY_ZS || is_filler(code) ||
         others.find(code) != std::u32string_view::npos;
}

/// A control character counts as the one byte that it is.
std::size_t width_of(char32_t code) { return code < 0x80 ? 1 : properties_of(code).charwidth; }

std::string spell_out(std::string_view text, std::string_view kept_controls) {
  std::string shown;
  while (!text.empty()) {
    const auto [code, bytes, valid] = first_character(text);
    const auto number = static_cast<unsigned>(code);
    const bool control = properties_of(code).category == UTF8PROC_CATEGORY_CC;
    if (!valid || (control && kept_controls.find(text[0]) == std::string_view::npos)) {
      shown += fmt::format("\\x{:02x}", number);
    } else if (is_invisible(code) || is_line_separator(code) || code == 0xFFFE || code == 0xFFFF) {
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
  utf8proc_int32_t code = 0;
  const utf8proc_ssize_t bytes = utf8proc_iterate(bytes_of(text), std::ssize(text), &code);
  if (bytes < 0) return {bytes_of(text)[0], 1, false};
  return {static_cast<char32_t>(code), static_cast<std::size_t>(bytes), true};
}

std::string composed(std::string_view text) {
  utf8proc_uint8_t* result = nullptr;
  const utf8proc_ssize_t length =
      utf8proc_map(bytes_of(text), std::ssize(text), &result, UTF8PROC_COMPOSE);
  if (length < 0) return std::string(text);
  std::string whole(result, result + length);
  std::free(result);
  return whole;
}

std::size_t line_end_length(std::string_view text) {
  if (text.empty()) return 0;
  if (text[0] == '\n') return 1;
  if (text[0] == '\r') return text.starts_with("\r\n") ? 2 : 1;
  const auto [code, bytes, valid] = first_character(text);
  return valid && (code == 0x85 || is_line_separator(code)) ? bytes : 0;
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
    width += width_of(next.code);
    text.remove_prefix(next.bytes);
  }
  return width;
}

std::string shortened(std::string_view text, std::size_t width) {
  if (display_width(text) <= width) return std::string(text);
  std::size_t kept = 0;
  for (std::size_t used = 1;;) {
    const Character next = first_character(text.substr(kept));
    used += width_of(next.code);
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

std::string in_lower_case(std::string text) {
  for (char& letter : text) letter = is_letter(letter) ? static_cast<char>(letter | ' ') : letter;
  return text;
}

std::optional<int> whole_number_in(std::string_view text) {
  int value = 0;
  const char* const end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, value);
  return error == std::errc() && stop == end ? std::optional(value) : std::nullopt;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  while (!text.empty()) {
    parts.push_back(text.substr(0, text.find(separator)));
    text.remove_prefix(std::min(text.size(), parts.back().size() + 1));
  }
  return parts;
}

}  // namespace gridstep
