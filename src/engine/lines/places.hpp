#pragma once

#include <deque>

#include "engine/source/syntax.hpp"

namespace gridstep {

/// A statement, with what surrounds it.
struct StatementPlace {
  const Node* block;
  std::size_t index;
  const StatementPlace* outer;  ///< The statement that holds the block; null at the top.
  const Node* function;         ///< Null outside any.
  const Node* loop;             ///< The innermost in that function, or null.

  const Node& statement() const { return block->parts[index]; }
  /// The statement so many further on in the block, or null.
  const Node* sibling(int offset) const;
  bool is_member() const { return block->is(Node::Kind::members); }
};

/// Every statement, in the order of the text.
std::deque<StatementPlace> places_of(const Syntax& syntax);

/// An expression that can be edited, and the smallest piece around it that can be exchanged at run
/// time: the expression itself, or its statement.
struct ExpressionSlot {
  const Node* site;
  const Node* expression;
};

/// Those of the statement itself, and not of the blocks that it holds.
std::vector<ExpressionSlot> slots_of(const StatementPlace& place, Dialect dialect);

}  // namespace gridstep
