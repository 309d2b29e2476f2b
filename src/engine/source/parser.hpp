// What the parts of the parser share. Each takes a run of tokens, and splits it where no bracket is
// open.
#pragma once

#include <exception>

#include "engine/source/syntax.hpp"

namespace gridstep::parser {

struct Unreadable : std::exception {};

inline bool opens(const Token& token) { return is_among(token.text, "( [ {"); }
/// The place after the token at `at`, or after its closing bracket if it opens one.
std::size_t after(Tokens tokens, std::size_t at);
/// The first of `words` outside any bracket, or the size.
std::size_t find_outside(Tokens tokens, std::string_view words);
std::vector<Tokens> split_outside(Tokens tokens, std::string_view separator);
/// What the bracket at `at` holds.
Tokens inside(Tokens tokens, std::size_t at);
std::string_view text_of(Tokens tokens);

/// Where the parser stands. It counts the depth, so that no source can overflow the stack.
struct Context {
  std::string_view source;
  Dialect dialect;
  int depth = 0;

  Context deeper() const;
};

Node expression(Tokens tokens, Context context);
Node python_file(Tokens tokens, Context context);
/// For all the languages but Python. `tokens` are a pair of braces and what they hold.
Node braced_block(Tokens tokens, Context context, Node::Kind kind = Node::Kind::block);
Node braced_file(Tokens tokens, Context context);

}  // namespace gridstep::parser
