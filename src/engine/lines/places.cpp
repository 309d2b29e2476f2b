#include "engine/lines/places.hpp"

namespace gridstep {
namespace {

/// `around` says what surrounds `node`.
void add_places(const Node& node, StatementPlace around, std::deque<StatementPlace>& places) {
  if (node.is(Node::Kind::function)) around.function = &node;
  // Statements inside an expression are a lambda's, and no loop reaches into that.
  if (node.is(Node::Kind::function) || !node.is_statement()) around.loop = nullptr;
  if (node.is_loop()) around.loop = &node;
  const bool is_block = node.kind >= Node::Kind::block;
  for (std::size_t at = 0; at < node.parts.size(); ++at) {
    StatementPlace inner = around;
    if (is_block)
      inner.outer = &places.emplace_back(&node, at, around.outer, around.function, around.loop);
    add_places(node.parts[at], inner, places);
  }
}

/// Braces cannot be chosen between at run time, but each value in them can.
void add_values(const Node& value, std::vector<ExpressionSlot>& slots) {
  if (value.text.ends_with('}')) {
    if (value.is(Node::Kind::list)) {
      for (const Node& item : value.parts) add_values(item, slots);
    } else if (!value.parts.empty() && !value.is_statement()) {
      add_values(value.parts.back(), slots);
    }
  } else if (!value.text.ends_with('"')) {
    slots.push_back({&value, &value});
  }
}

void add_initial_values(const Node& start, std::vector<ExpressionSlot>& slots) {
  for (const Node& variable : start.parts) {
    if (variable.is_binary("=")) add_values(variable.parts[1], slots);
  }
}

/// A compiler may need to know that `while (true)` never ends by itself.
void add_condition(const Node& condition, std::vector<ExpressionSlot>& slots) {
  if (!condition.text.empty() && !is_among(condition.text, "true True 1"))
    slots.push_back({&condition, &condition});
}

/// Its value may be needed before the program runs, as an array's size is.
bool is_compile_time(const StatementPlace& place, Dialect dialect) {
  const std::string_view type = place.statement().word;
  const auto has = [type](std::string_view word) {
    return type.find(word) != std::string_view::npos;
  };
  if (dialect == Dialect::c) return place.is_member() || has("static");
  return dialect == Dialect::cpp && has("const") && !place.statement().text.ends_with("};");
}

}  // namespace

const Node* StatementPlace::sibling(int offset) const {
  const std::size_t at = index + offset;
  return at < block->parts.size() ? &block->parts[at] : nullptr;
}

std::deque<StatementPlace> places_of(const Syntax& syntax) {
  std::deque<StatementPlace> places;
  add_places(syntax.root, {}, places);
  return places;
}

std::vector<ExpressionSlot> slots_of(const StatementPlace& place, Dialect dialect) {
  using enum Node::Kind;
  const Node& statement = place.statement();
  const std::vector<Node>& parts = statement.parts;
  std::vector<ExpressionSlot> slots;
  switch (statement.kind) {
    case step:
      if (!parts.empty() && !place.is_member()) slots.push_back({&statement, parts.data()});
      break;
    case declaration:
      if (!is_compile_time(place, dialect)) add_initial_values(statement, slots);
      break;
    case branch:
      for (const Node* arm = &statement; arm->is(branch); arm = &arm->parts.back())
        add_condition(arm->parts[0], slots);
      break;
    case while_loop: add_condition(parts[parts[0].is(block) ? 1 : 0], slots); break;
    case counted_loop:
      add_initial_values(parts[0], slots);
      add_condition(parts[1], slots);
      break;
    case each_loop:
      if (dialect == Dialect::python) slots.push_back({&parts[1], &parts[1]});
      break;
    default: break;
  }
  return slots;
}

}  // namespace gridstep
