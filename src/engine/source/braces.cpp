// The statements of C, C++, Java and JavaScript. Each function here takes one from the front of its
// tokens.
#include "engine/source/parser.hpp"

namespace gridstep::parser {
namespace {

Node take_statement(Tokens& rest, Context context);

Tokens take(Tokens& rest, std::size_t count) {
  if (count > rest.size()) throw Unreadable();
  const Tokens taken = rest.first(count);
  rest = rest.subspan(count);
  return taken;
}

bool is_next(Tokens rest, std::string_view words) {
  return !rest.empty() && is_among(rest[0].text, words);
}

Tokens take_brackets(Tokens& rest) { return inside(take(rest, after(rest, 0)), 0); }

/// How many of `tokens` are the type of a declaration; 0 if they declare nothing.
std::size_t type_tokens(Tokens tokens) {
  const auto is_name = [tokens](std::size_t at) { return tokens[at].kind == Token::Kind::name; };
  if (tokens.size() < 2 || !is_name(0) || is_among(tokens[0].text, "new delete await")) return 0;
  std::size_t last_name = 0;
  for (std::size_t at = 1; at < tokens.size(); ++at) {
    if (is_name(at)) {
      last_name = at;
    } else if (has_tokens(tokens.subspan(at, std::min<std::size_t>(2, tokens.size() - at)),
                          {"[", "]"})) {
      ++at;
    } else if (tokens[at].text == "[" && is_among(tokens[0].text, "auto let const var") &&
               last_name == 0) {
      return at;
    } else if (!is_among(tokens[at].text, "* & &&")) {
      break;
    }
  }
  return last_name;
}

/// `tokens` lack the semicolon.
Node step_or_declaration(Tokens tokens, Context context) {
  Node node{Node::Kind::step, text_of(tokens)};
  if (is_next(tokens, "return break continue")) {
    node.word = tokens[0].text;
    if (node.word == "return" && tokens.size() > 1)
      node.parts = {expression(tokens.subspan(1), context)};
  } else if (const std::size_t type = type_tokens(tokens); type > 0) {
    node.kind = Node::Kind::declaration;
    node.word = text_of(tokens.first(type));
    for (const Tokens variable : split_outside(tokens.subspan(type), ",")) {
      if (!variable.empty()) node.parts.push_back(expression(variable, context));
    }
  } else if (!tokens.empty()) {
    node.parts = {expression(tokens, context)};
  }
  return node;
}

Node take_body(Tokens& rest, Context context) {
  Node body = take_statement(rest, context);
  if (body.is(Node::Kind::block)) return body;
  return {Node::Kind::block, body.text, {}, {std::move(body)}};
}

Node take_branch(Tokens& rest, Context context) {
  if (is_next(rest, "constexpr")) take(rest, 1);
  Node node{Node::Kind::branch};
  node.parts.push_back(expression(take_brackets(rest), context));
  node.parts.push_back(take_body(rest, context));
  if (!is_next(rest, "else")) return node;
  take(rest, 1);
  node.parts.push_back(is_next(rest, "if") ? take_statement(rest, context)
                                           : take_body(rest, context));
  return node;
}

Node take_for(Tokens& rest, Context context) {
  const Tokens header = take_brackets(rest);
  const std::vector<Tokens> three = split_outside(header, ";");
  const std::vector<Tokens> two = split_outside(header, ": of in");
  Node node{Node::Kind::compound};
  if (three.size() == 3) {
    node.kind = Node::Kind::counted_loop;
    node.parts = {step_or_declaration(three[0], context), expression(three[1], context),
                  expression(three[2], context)};
  } else if (two.size() == 2) {
    node.kind = Node::Kind::each_loop;
    node.parts = {step_or_declaration(two[0], context), expression(two[1], context)};
  }
  node.parts.push_back(take_body(rest, context));
  return node;
}

Node take_while(Tokens& rest, bool is_do, Context context) {
  Node node{Node::Kind::while_loop};
  if (is_do) {
    node.parts.push_back(take_body(rest, context));
    take(rest, 1);
  }
  node.parts.push_back(expression(take_brackets(rest), context));
  if (!is_do) {
    node.parts.push_back(take_body(rest, context));
  } else if (is_next(rest, ";")) {
    take(rest, 1);
  }
  return node;
}

/// Whether a brace after `header` opens a body, and no list of values.
bool takes_body(Tokens header) {
  const auto has = [header](std::string_view words) {
    return find_outside(header, words) < header.size();
  };
  if (header.empty() || has("operator")) return true;
  if (has("= return new throw")) return false;
  return has("( class struct union enum interface namespace try finally") ||
         header.back().text == "static";
}

/// JavaScript may end a statement with its line.
bool ends_with_line(Tokens rest, std::size_t at, Dialect dialect) {
  return dialect == Dialect::javascript && at > 0 && rest[at].starts_line &&
         (rest[at].kind == Token::Kind::name || is_among(rest[at].text, "++ --")) &&
         (rest[at - 1].kind != Token::Kind::symbol || is_among(rest[at - 1].text, ") ] } ++ --"));
}

/// A function, a class, a switch, a "try" and the like.
Node take_with_body(Tokens header, Tokens& rest, Context context) {
  const Tokens braces = take(rest, after(rest, 0));
  const std::size_t bracket = find_outside(header, "(");
  const bool is_class =
      find_outside(header, "class struct union interface namespace record") < bracket;
  const bool has_arrows =
      is_next(header, "switch") && find_outside(inside(braces, 0), ":") == braces.size() - 2;
  Node node{Node::Kind::compound};
  if (find_outside(header, "enum") < bracket || has_arrows) return node;
  if (!is_class && bracket > 0 && bracket < header.size() &&
      !is_next(header, "switch try catch synchronized")) {
    node = {Node::Kind::function, {}, header[bracket - 1].text};
    for (const Tokens parameter : split_outside(inside(header, bracket), ",")) {
      if (!parameter.empty()) node.parts.push_back(step_or_declaration(parameter, context));
    }
  }
  // "struct P {...} p[10];" and "struct P *next() {...}" both start with "struct".
  const bool holds_members =
      is_class && (bracket == header.size() || context.dialect == Dialect::java);
  node.parts.push_back(
      braced_block(braces, context, holds_members ? Node::Kind::members : Node::Kind::block));
  if (holds_members && context.dialect <= Dialect::cpp && !is_next(header, "namespace"))
    take(rest, std::min(rest.size(), find_outside(rest, ";") + 1));
  if (is_next(rest, "catch finally")) node.parts.push_back(take_statement(rest, context));
  return node;
}

Node take_other(Tokens& rest, Context context) {
  std::size_t end = 0;
  while (end < rest.size() && rest[end].text != ";" &&
         !ends_with_line(rest, end, context.dialect)) {
    if (rest[end].text == "{" && takes_body(rest.first(end))) {
      const Tokens header = take(rest, end);
      return take_with_body(header, rest, context);
    }
    end = after(rest, end);
  }
  const Tokens tokens = take(rest, end);
  if (is_next(rest, ";")) take(rest, 1);
  if (tokens.empty() ||
      is_next(tokens, "using typedef import export package template throw goto assert"))
    return {Node::Kind::compound};
  return step_or_declaration(tokens, context);
}

Node take_by_keyword(Tokens& rest, Context context) {
  const std::string_view word = rest[0].text;
  const bool is_label = rest.size() > 1 && rest[1].text == ":";
  if (word == "{") return braced_block(take(rest, after(rest, 0)), context);
  if (word == "case" || is_label) {
    take(rest, find_outside(rest, ":") + 1);
    Node label{Node::Kind::compound, {}, word};
    // Nothing may come between a loop and its name.
    if (!is_among(word, "case default") && is_next(rest, "for while do"))
      label.parts.push_back(take_statement(rest, context));
    return label;
  }
  if (!is_among(word, "if for while do")) return take_other(rest, context);
  take(rest, 1);
  if (word == "if") return take_branch(rest, context);
  return word == "for" ? take_for(rest, context) : take_while(rest, word == "do", context);
}

Node take_statement(Tokens& rest, Context context) {
  if (rest.empty()) throw Unreadable();
  const Tokens before = rest;
  Node node = take_by_keyword(rest, context.deeper());
  node.text = text_of(before.first(before.size() - rest.size()));
  if (node.is(Node::Kind::branch)) node.word = before[0].text;
  return node;
}

Node statements(Node holder, Tokens rest, Context context) {
  while (!rest.empty()) holder.parts.push_back(take_statement(rest, context));
  return holder;
}

}  // namespace

Node braced_block(Tokens tokens, Context context, Node::Kind kind) {
  return statements({kind, text_of(tokens), tokens[0].text}, inside(tokens, 0), context);
}

Node braced_file(Tokens tokens, Context context) {
  const Node::Kind kind =
      context.dialect == Dialect::javascript ? Node::Kind::block : Node::Kind::members;
  return statements({kind, context.source}, tokens, context);
}

}  // namespace gridstep::parser
