#include "engine/source/parser.hpp"

namespace gridstep {
namespace parser {

std::size_t after(Tokens tokens, std::size_t at) {
  int depth = 0;
  for (; at < tokens.size(); ++at) {
    const std::string_view text = tokens[at].text;
    if (text == "(" || text == "[" || text == "{") ++depth;
    if (text == ")" || text == "]" || text == "}") --depth;
    if (depth == 0) return at + 1;
    if (depth < 0) break;
  }
  throw Unreadable();
}

std::size_t find_outside(Tokens tokens, std::string_view words) {
  std::size_t at = 0;
  while (at < tokens.size() && !is_among(tokens[at].text, words)) at = after(tokens, at);
  return at;
}

std::vector<Tokens> split_outside(Tokens tokens, std::string_view separator) {
  std::vector<Tokens> pieces;
  for (std::size_t at = 0; (at = find_outside(tokens, separator)) < tokens.size();) {
    pieces.push_back(tokens.first(at));
    tokens = tokens.subspan(at + 1);
  }
  pieces.push_back(tokens);
  return pieces;
}

Tokens inside(Tokens tokens, std::size_t at) {
  if (at >= tokens.size() || !opens(tokens[at])) throw Unreadable();
  return tokens.subspan(at + 1, after(tokens, at) - at - 2);
}

std::string_view text_of(Tokens tokens) {
  return tokens.empty() ? std::string_view() : spanning(tokens.front().text, tokens.back().text);
}

Context Context::deeper() const {
  constexpr int deepest = 300;
  if (depth == deepest) throw Unreadable();
  return {source, dialect, depth + 1};
}

}  // namespace parser

namespace {

/// How many tokens a type such as `std::map<int, int>` takes, with `tokens[0]` as its first name.
std::size_t type_length(Tokens tokens) {
  constexpr std::size_t longest = 60;
  std::size_t length = 1;
  int depth = 0;
  for (std::size_t at = 1; at < std::min(tokens.size(), longest); ++at) {
    const std::string_view text = tokens[at].text;
    if (depth == 0 && text != "<" && text != "::" && tokens[at - 1].text != "::") break;
    if (text == "<") {
      ++depth;
    } else if (is_among(text, "> >> >>>")) {
      depth -= static_cast<int>(text.size());
    } else if (tokens[at].kind == Token::Kind::symbol && !is_among(text, ", :: * [ ] ? .")) {
      break;
    }
    if (depth == 0) length = at + 1;
  }
  return length;
}

/// Drops the preprocessor's lines, and makes one name of each type, so that "<" always compares.
std::vector<Token> simplified(Tokens tokens) {
  std::vector<Token> kept;
  bool is_directive = false;
  while (!tokens.empty()) {
    Token token = tokens[0];
    if (token.starts_line) is_directive = token.text == "#";
    const std::size_t length = token.kind == Token::Kind::name ? type_length(tokens) : 1;
    token.text = parser::text_of(tokens.first(length));
    if (!is_directive) kept.push_back(token);
    tokens = tokens.subspan(length);
  }
  return kept;
}

}  // namespace

void for_each_node(const Node& node, const std::function<void(const Node&)>& visit) {
  visit(node);
  for (const Node& part : node.parts) for_each_node(part, visit);
}

std::optional<Syntax> syntax_of(std::string_view source, Dialect dialect) {
  constexpr std::size_t most_tokens = 20'000;
  const std::vector<Token> tokens = tokens_of(source, dialect);
  if (tokens.empty() || tokens.size() > most_tokens) return std::nullopt;
  try {
    return Syntax{source, dialect,
                  dialect == Dialect::python
                      ? parser::python_file(tokens, {source, dialect})
                      : parser::braced_file(simplified(tokens), {source, dialect})};
  } catch (const parser::Unreadable&) {
    return std::nullopt;
  }
}

}  // namespace gridstep
