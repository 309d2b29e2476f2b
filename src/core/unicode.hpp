// UTF-8 text as people bring it, and as it is safe to show.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace gridstep {

constexpr bool is_digit(int c) { return c >= '0' && c <= '9'; }
constexpr bool is_letter(int c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }

struct Character {
  char32_t code;
  std::size_t bytes;
  bool valid;  ///< If not, it is one byte of another encoding, and `code` is that byte.
};

/// `text` must not be empty.
Character first_character(std::string_view text);
/// In normal form C, where a Hangul syllable is one character, and not two or three as macOS writes
/// it. Bytes that are not UTF-8 stay as they are.
std::string composed(std::string_view text);

// Each gives the length in bytes of what `text` starts with, or 0 if it starts otherwise.
std::size_t line_end_length(std::string_view text);
/// A character that shows nothing and takes no room, such as a BOM.
std::size_t invisible_length(std::string_view text);
/// Any blank within a line, invisible ones too.
std::size_t space_length(std::string_view text);

std::string_view without_leading_spaces(std::string_view text);
std::string without_spaces(std::string_view text);
/// Only ASCII letters change.
std::string in_lower_case(std::string text);

inline constexpr std::size_t line_start_bytes = 512;
/// The first line, or as much of it as is needed to tell what kind of line it is.
std::string_view line_start(std::string_view text);

/// Valid UTF-8 in which control characters and stray bytes are spelled out, as in "\x1b", so that
/// a user's text cannot drive a terminal. Line feeds and tabs stay.
std::string printable(std::string_view text);
/// As `printable`, but line feeds and tabs are spelled out too.
std::string printable_line(std::string_view text);

/// Terminal columns: Hangul takes two.
std::size_t display_width(std::string_view text);
/// At most `width` columns of `text`, with "…" in place of the rest.
std::string shortened(std::string_view text, std::size_t width);
/// Breaks at spaces.
std::vector<std::string> wrapped(std::string_view text, std::size_t width);

/// Nothing unless all of `text` is a number that an int holds.
std::optional<int> whole_number_in(std::string_view text);

/// A separator at the very end starts no further part.
std::vector<std::string_view> split(std::string_view text, char separator);
inline std::vector<std::string_view> split_lines(std::string_view text) {
  return split(text, '\n');
}

}  // namespace gridstep
