// An expression is split at its loosest operator, and each side is read in the same way.
#include <array>

#include "engine/source/parser.hpp"

namespace gridstep::parser {
namespace {

constexpr std::array<std::string_view, 10> loosest_first{
    "or ||",     "and &&", "not",        "< <= > >= == != === !== in is", "|", "^", "&",
    "<< >> >>>", "+ -",    "* / // % **"};

bool ends_operand(const Token& token) {
  if (token.kind == Token::Kind::symbol) return is_among(token.text, ") ] } ++ --");
  return !is_among(token.text, "and or not in is");
}

Node binary(Tokens tokens, std::size_t at, Context context) {
  // "not in" and "is not" are one operator each.
  const std::size_t first = at > 0 && tokens[at - 1].text == "not" ? at - 1 : at;
  const std::size_t last =
      tokens[at].text == "is" && at + 1 < tokens.size() && tokens[at + 1].text == "not" ? at + 1
                                                                                        : at;
  if (first == 0 || last + 1 == tokens.size()) return {Node::Kind::other, text_of(tokens)};
  return {
      Node::Kind::binary,
      text_of(tokens),
      spanning(tokens[first].text, tokens[last].text),
      {expression(tokens.first(first), context), expression(tokens.subspan(last + 1), context)}};
}

Node prefixed(Tokens tokens, Context context) {
  return {Node::Kind::prefix,
          text_of(tokens),
          tokens[0].text,
          {expression(tokens.subspan(1), context)}};
}

/// The pieces between `separators`, but for those that `names_follow`, which only declare names.
Node in_pieces(Tokens tokens, std::string_view separators, std::string_view names_follow,
               Context context) {
  Node node{Node::Kind::other, text_of(tokens), tokens[find_outside(tokens, separators)].text};
  for (const Tokens piece : split_outside(tokens, separators)) {
    const bool is_names =
        piece.data() > tokens.data() && is_among(std::prev(piece.data())->text, names_follow);
    if (!piece.empty() && !is_names) node.parts.push_back(expression(piece, context));
  }
  return node;
}

/// "x for x in xs if x > 0". Its "in" belongs to the "for", and is no operator.
Node comprehension(Tokens tokens, Context context) {
  Node node{Node::Kind::other, text_of(tokens), tokens[find_outside(tokens, "for")].text};
  for (const Tokens clause : split_outside(tokens, "for")) {
    if (clause.data() == tokens.data()) {
      node.parts.push_back(expression(clause, context));
      continue;
    }
    const std::size_t in = find_outside(clause, "in");
    if (in == clause.size()) throw Unreadable();
    for (const Tokens piece : split_outside(clause.subspan(in + 1), "if"))
      node.parts.push_back(expression(piece, context));
  }
  return node;
}

Node list(Tokens whole, Tokens items, Context context) {
  Node node{Node::Kind::list, text_of(whole), whole.size() > items.size() ? whole[0].text : ""};
  if (context.dialect == Dialect::python && find_outside(items, "for") < items.size()) {
    node.parts.push_back(comprehension(items, context));
    return node;
  }
  for (const Tokens item : split_outside(items, ",")) {
    if (!item.empty()) node.parts.push_back(expression(item, context));
  }
  return node;
}

/// Whether these braces hold statements, as a lambda's do, and not the items of a list.
bool is_body(Tokens before, Tokens braces, Dialect dialect) {
  if (dialect == Dialect::python) return false;
  return find_outside(inside(braces, 0), ";") < braces.size() - 2 ||
         (!before.empty() && is_among(before.back().text, ") -> =>"));
}

/// A name or a literal with what follows it: calls, indices and members.
Node operand(Tokens tokens, Context context) {
  using enum Node::Kind;
  std::size_t last = 0;
  while (after(tokens, last) < tokens.size()) last = after(tokens, last);
  const Tokens head = tokens.first(last);
  const Tokens tail = tokens.subspan(last);
  const std::string_view text = text_of(tokens);
  const std::string_view start = tail[0].text;
  if (start == "{" && is_body(head, tail, context.dialect))
    return {other, text, start, {braced_block(tail, context)}};
  if (opens(tail[0])) {
    Node items = parser::list(tail, inside(tail, 0), context);
    if (head.empty()) return items;
    if (start == "[" && items.parts.size() == 1)
      return {index, text, start, {expression(head, context), items.parts[0]}};
    return {
        start == "(" ? call : other, text, start, {expression(head, context), std::move(items)}};
  }
  if (head.size() > 1 && is_among(head.back().text, ". ->"))
    return {member, text, start, {expression(head.first(last - 1), context)}};
  if (!head.empty() && is_among(start, "++ --"))
    return {other, text, start, {expression(head, context)}};
  if (!head.empty() || tail[0].kind > Token::Kind::number) return {other, text};
  return {tail[0].kind == Token::Kind::name ? name : number, text};
}

Node arithmetic(Tokens tokens, Context context) {
  for (const std::string_view operators : loosest_first) {
    if (operators == "not") {
      if (context.dialect == Dialect::python && tokens[0].text == "not")
        return prefixed(tokens, context);
      continue;
    }
    std::size_t last = 0;
    for (std::size_t at = after(tokens, 0); at < tokens.size(); at = after(tokens, at)) {
      const bool is_not_in = tokens[at].text == "in" && tokens[at - 1].text == "not";
      if (is_among(tokens[at].text, operators) && (ends_operand(tokens[at - 1]) || is_not_in))
        last = at;
    }
    if (last > 0) return binary(tokens, last, context);
  }
  if (tokens.size() > 1 && is_among(tokens[0].text, "- + ! ~ * & ++ -- new"))
    return prefixed(tokens, context);
  return operand(tokens, context);
}

}  // namespace

Node expression(Tokens tokens, Context context) {
  if (tokens.empty()) return {Node::Kind::other};
  context = context.deeper();
  const bool is_python = context.dialect == Dialect::python;
  const auto has = [tokens](std::string_view words) {
    return find_outside(tokens, words) < tokens.size();
  };
  const std::size_t assignment = find_outside(tokens, "= += -= *= /= //= %= |= &= ^= <<= >>= **=");
  const std::size_t arrow = find_outside(tokens, is_python ? "lambda" : "=>");
  const bool holds_its_commas = is_python && (assignment < tokens.size() || arrow == 0);
  if (has(",") && !holds_its_commas) return list(tokens, tokens, context);
  if (has(":=")) return {Node::Kind::other, text_of(tokens)};
  if (assignment < std::min(arrow, tokens.size())) return binary(tokens, assignment, context);
  if (is_python && has(": lambda")) return in_pieces(tokens, ": lambda", "lambda", context);
  if (is_python && has("if")) return in_pieces(tokens, "if else", "", context);
  const std::string_view separators = context.dialect == Dialect::java ? "? : ->" : "? : =>";
  if (!is_python && has(separators) && tokens.back().text != "}")
    return in_pieces(tokens, separators, "", context);
  return arithmetic(tokens, context);
}

}  // namespace gridstep::parser
