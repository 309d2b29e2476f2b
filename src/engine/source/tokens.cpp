#include "engine/source/tokens.hpp"

#include <algorithm>

#include "core/unicode.hpp"

namespace gridstep {
namespace {

bool is_name_byte(char byte) {
  return is_letter(byte) || is_digit(byte) || byte == '_' || byte == '$' || (byte & 0x80) != 0;
}

std::size_t length_through(std::string_view rest, std::string_view closer) {
  const std::size_t end = rest.find(closer, closer.size());
  return end == std::string_view::npos ? rest.size() : end + closer.size();
}

/// Of a blank, a comment or a joined line; 0 if `rest` starts with a token or a line feed.
std::size_t ignored_length(std::string_view rest, Dialect dialect) {
  if (rest.starts_with("\\\n")) return 2;
  if (rest.starts_with("\\\r\n")) return 3;
  if (rest.starts_with(dialect == Dialect::python ? "#" : "//"))
    return std::min(rest.size(), rest.find('\n'));
  if (dialect != Dialect::python && rest.starts_with("/*")) return length_through(rest, "*/");
  return rest[0] != '\n' && static_cast<unsigned char>(rest[0]) <= ' ' ? 1 : 0;
}

std::size_t string_length(std::string_view rest) {
  const bool is_triple = rest.starts_with(R"(""")") || rest.starts_with("'''");
  const std::string_view quote = rest.substr(0, is_triple ? 3 : 1);
  for (std::size_t at = quote.size(); at < rest.size(); at += rest[at] == '\\' ? 2 : 1) {
    if (rest.substr(at).starts_with(quote)) return at + quote.size();
    if (rest[at] == '\n' && !is_triple && quote != "`") return at;
  }
  return rest.size();
}

std::size_t word_length(std::string_view rest) {
  const bool is_number = is_digit(rest[0]);
  const auto goes_on = [is_number](char byte) {
    return is_name_byte(byte) || (is_number && (byte == '.' || byte == '\''));
  };
  return std::ranges::find_if_not(rest, goes_on) - rest.begin();
}

std::size_t symbol_length(std::string_view rest, Dialect dialect) {
  constexpr std::string_view common = "<<= >>= == != <= >= += -= *= /= %= &= |= ^= << >> ->";
  const std::string_view own =
      dialect == Dialect::python ? "//= **= // ** :=" : "=== !== >>> && || ++ -- :: =>";
  for (const std::size_t length : {3, 2}) {
    if (is_among(rest.substr(0, length), common) || is_among(rest.substr(0, length), own))
      return length;
  }
  return 1;
}

Token token_at(std::string_view rest, Dialect dialect, bool starts_line) {
  using enum Token::Kind;
  if (rest[0] == '"' || rest[0] == '\'' || rest[0] == '`')
    return {string, rest.substr(0, string_length(rest)), starts_line};
  if (!is_name_byte(rest[0]))
    return {symbol, rest.substr(0, symbol_length(rest, dialect)), starts_line};
  return {is_digit(rest[0]) ? number : name, rest.substr(0, word_length(rest)), starts_line};
}

}  // namespace

std::vector<Token> tokens_of(std::string_view source, Dialect dialect) {
  std::vector<Token> tokens;
  bool starts_line = true;
  while (!source.empty()) {
    std::size_t length = ignored_length(source, dialect);
    if (source[0] == '\n') {
      starts_line = true;
      length = 1;
    } else if (length == 0) {
      length = tokens.emplace_back(token_at(source, dialect, starts_line)).text.size();
      starts_line = false;
    }
    source.remove_prefix(length);
  }
  return tokens;
}

bool has_tokens(Tokens tokens, std::initializer_list<std::string_view> wanted) {
  return !std::ranges::search(tokens, wanted, {}, &Token::text).empty();
}

bool is_among(std::string_view word, std::string_view words) {
  for (std::size_t at = 0; !word.empty() && (at = words.find(word, at)) != std::string_view::npos;
       ++at) {
    const std::size_t end = at + word.size();
    if ((at == 0 || words[at - 1] == ' ') && (end == words.size() || words[end] == ' '))
      return word.find(' ') == std::string_view::npos;
  }
  return false;
}

std::string_view spanning(std::string_view first, std::string_view last) {
  return {first.data(), last.data() + last.size()};
}

int line_of(std::string_view source, std::string_view part) {
  return 1 + static_cast<int>(std::count(source.data(), part.data(), '\n'));
}

std::string code_on(std::string_view source, int line) {
  return std::string(line_start(without_leading_spaces(split_lines(source).at(line - 1))));
}

std::string_view line_before(std::string_view source, std::string_view part) {
  const std::string_view before(source.data(), part.data());
  return before.substr(before.rfind('\n') + 1);
}

}  // namespace gridstep
