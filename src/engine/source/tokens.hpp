#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace gridstep {

enum class Dialect { c, cpp, java, javascript, python };

struct Token {
  enum class Kind { name, number, string, symbol };

  Kind kind;
  std::string_view text;  ///< Part of the source, so it also tells the place.
  bool starts_line;
};

using Tokens = std::span<const Token>;

/// Without the comments. Any text has tokens, whether or not it compiles.
std::vector<Token> tokens_of(std::string_view source, Dialect dialect);

/// Whether `wanted` stand one after another among `tokens`.
bool has_tokens(Tokens tokens, std::initializer_list<std::string_view> wanted);

/// Whether `word` is one of `words`, which are parted by single spaces.
bool is_among(std::string_view word, std::string_view words);

/// The text from the start of `first` to the end of `last`.
std::string_view spanning(std::string_view first, std::string_view last);
/// The line of `source`, from 1, on which its `part` starts.
int line_of(std::string_view source, std::string_view part);
/// That line, which must exist, without its indent and cut to a length that can be shown.
std::string code_on(std::string_view source, int line);
/// What stands before `part` on its line.
std::string_view line_before(std::string_view source, std::string_view part);

}  // namespace gridstep
