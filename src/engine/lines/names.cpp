#include "engine/lines/names.hpp"

#include <algorithm>

namespace gridstep {
namespace {

void add_targets(const Node& target, std::vector<const Node*>& names) {
  if (target.is(Node::Kind::name)) names.push_back(&target);
  if (target.is(Node::Kind::list)) {
    for (const Node& item : target.parts) add_targets(item, names);
  }
}

/// The name in `*grid[10] = {}` and the like.
const Node& declared_part(const Node& variable) {
  const bool is_core = variable.parts.empty() || variable.is(Node::Kind::list);
  return is_core ? variable : declared_part(variable.parts[0]);
}

/// As "si" and "sj" are, "x" and "nx", or "board" and "new_board".
bool are_spelled_alike(std::string_view a, std::string_view b) {
  if (a.size() > b.size()) std::swap(a, b);
  const auto same_start = static_cast<std::size_t>(std::ranges::mismatch(a, b).in1 - a.begin());
  const auto same_end =
      static_cast<std::size_t>(std::mismatch(a.rbegin(), a.rend(), b.rbegin()).first - a.rbegin());
  const std::size_t same = std::min(a.size(), same_start + same_end);
  return same > 0 &&
         (same + 1 >= b.size() || (same == a.size() && (same > 2 || b.size() < 4)) || same > 3);
}

std::string_view last_word(std::string_view type) { return type.substr(type.rfind(' ') + 1); }

}  // namespace

bool is_term(const Node& node) {
  if (node.is(Node::Kind::member)) return node.parts[0].is(Node::Kind::name);
  if (node.is(Node::Kind::index))
    return node.parts[0].is(Node::Kind::name) && node.parts[1].is(Node::Kind::number);
  return node.is(Node::Kind::name);
}

std::vector<Pair> pairs_in(const Node& expression) {
  std::vector<Pair> pairs;
  const auto add = [&pairs](const Node& first, const Node& second) {
    const Pair pair{&first, &second};
    if (is_term(first) && is_term(second) && first.text != second.text &&
        std::ranges::none_of(pairs, std::bind_front(&Pair::is_like, pair)))
      pairs.push_back(pair);
  };
  for_each_node(expression, [&](const Node& node) {
    if (node.is(Node::Kind::index) && node.parts[0].is(Node::Kind::index))
      add(node.parts[0].parts[1], node.parts[1]);
    if (node.is(Node::Kind::list) && node.parts.size() == 2) add(node.parts[0], node.parts[1]);
  });
  return pairs;
}

std::vector<const Node*> assigned_names(const Node& statement) {
  using enum Node::Kind;
  std::vector<const Node*> names;
  if (statement.parts.empty()) return names;
  const Node& first = statement.parts[0];
  if (statement.is(declaration)) {
    for (const Node& variable : statement.parts) add_targets(declared_part(variable), names);
  } else if (statement.is(each_loop) || statement.is(counted_loop)) {
    if (first.is_statement()) return assigned_names(first);
    add_targets(first, names);
  } else if (statement.is(step)) {
    for (const Node* rest = &first; rest->is_assignment(); rest = &rest->parts[1])
      add_targets(rest->parts[0], names);
  }
  return names;
}

Names::Names(const Syntax& syntax, const std::deque<StatementPlace>& places) : syntax_(syntax) {
  for (const StatementPlace& place : places) declare(place);
  for_each_node(syntax.root, [this](const Node& node) { note_use(node); });
  pairs_ = pairs_in(syntax.root);
}

void Names::declare_in(const Node& declaration, std::string_view reach, const Node* function) {
  if (!declaration.is(Node::Kind::declaration)) return;
  for (const Node* name : assigned_names(declaration)) {
    const bool is_bare =
        std::ranges::any_of(declaration.parts, [name](const Node& part) { return &part == name; });
    variables_.emplace(name->text, Variable{name->text, last_word(declaration.word), reach,
                                            function, is_bare && declaration.text.ends_with(';')});
  }
}

void Names::declare(const StatementPlace& place) {
  const Node& statement = place.statement();
  if (statement.is(Node::Kind::function)) {
    for (const Node& parameter : statement.parts) {
      declare_in(parameter, statement.text, &statement);
      if (parameter.is(Node::Kind::name))
        variables_.emplace(parameter.text,
                           Variable{parameter.text, {}, statement.text, &statement, false});
    }
  } else if (syntax_.is_python()) {
    const std::string_view reach =
        place.function == nullptr ? syntax_.source : spanning(statement.text, place.function->text);
    for (const Node* name : assigned_names(statement)) {
      if (!may_assign(name->text, place))
        variables_.emplace(name->text, Variable{name->text, {}, reach, place.function, false});
    }
  } else if (statement.is_loop()) {
    const Node& start = statement.parts[0];
    if (start.is(Node::Kind::declaration))
      declare_in(start, spanning(start.text.substr(start.text.size()), statement.text),
                 place.function);
  } else {
    const bool is_field = place.is_member() && place.outer != nullptr;
    const std::string_view onwards =
        spanning(statement.text.substr(statement.text.size()), place.block->text);
    declare_in(statement, is_field ? place.block->text : onwards, place.function);
  }
}

void Names::note_use(const Node& node) {
  int depth = 0;
  const Node* base = &node;
  for (; base->is(Node::Kind::index); base = base->parts.data()) ++depth;
  if (depth > 0) depths_[base->text] = std::max(depths_[base->text], depth);
  if (!node.is(Node::Kind::list) && !node.is(Node::Kind::declaration) && !node.is_binary(">>"))
    return;
  std::vector<const Node*> names = assigned_names(node);
  for (const Node& part : node.parts) {
    const Node& item = part.is_binary(">>") ? part.parts[1] : part;
    if (item.is(Node::Kind::name) && !node.is(Node::Kind::declaration)) names.push_back(&item);
  }
  constexpr std::size_t most_in_a_row = 6;
  if (names.size() > most_in_a_row) return;
  for (const Node* a : names) {
    for (const Node* b : names) neighbours_.emplace(a->text, b->text);
  }
}

const Variable* Names::find(std::string_view name, std::string_view at) const {
  const Variable* innermost = nullptr;
  for (auto [one, end] = variables_.equal_range(name); one != end; ++one) {
    const std::string_view reach = one->second.reach;
    if (reach.data() <= at.data() && at.data() < reach.data() + reach.size() &&
        (innermost == nullptr || reach.size() < innermost->reach.size()))
      innermost = &one->second;
  }
  return innermost;
}

bool Names::are_known(const Node& expression, std::string_view at,
                      std::initializer_list<std::string_view> apart) const {
  if (std::ranges::count(apart, expression.text) > 0) return true;
  if (expression.is(Node::Kind::name) && variables_.contains(expression.text)) {
    const Variable* const here = find(expression.text, expression.text);
    const Variable* const there = find(expression.text, at);
    return there != nullptr &&
           (here == nullptr || here == there || (here->type == there->type && is_readable(*there)));
  }
  return std::ranges::all_of(expression.parts,
                             [&](const Node& part) { return are_known(part, at, apart); });
}

/// Java does not compile a read of a local variable that may be unset.
bool Names::is_readable(const Variable& variable) const {
  return syntax_.dialect != Dialect::java || !variable.starts_unset || variable.function == nullptr;
}

bool Names::may_be_number(const Node& term) const {
  int depth = 0;
  const Node* base = &term;
  for (; base->is(Node::Kind::index); base = base->parts.data()) ++depth;
  if (base->is(Node::Kind::member))
    return !base->parts[0].is(Node::Kind::name) || variables_.contains(base->parts[0].text);
  // A name that a statement declares is known from the end of that statement.
  const Variable* variable = find(base->text, base->text);
  if (const auto any = variables_.find(base->text); variable == nullptr && any != variables_.end())
    variable = &any->second;
  if (variable == nullptr) return false;
  if (syntax_.dialect >= Dialect::javascript) return depth > 0 || depth_of(base->text) == 0;
  const auto has = [variable](std::string_view word) {
    return variable->type.find(word) != std::string_view::npos;
  };
  const bool is_plain = depth > 0 || !(has("<") || has("["));
  return depth == depth_of(base->text) && is_plain && !has("pair") && !has("Point") &&
         (has("int") || has("long") || has("Integer"));
}

bool Names::may_assign(std::string_view name, const StatementPlace& place) const {
  if (!syntax_.is_python()) return find(name, place.statement().text) != nullptr;
  const auto [first, end] = variables_.equal_range(name);
  const auto declares_it = [name](const Node& statement) {
    return is_among(statement.word, "global nonlocal") &&
           has_tokens(tokens_of(statement.text, Dialect::python), {name});
  };
  return std::any_of(first, end,
                     [&](const auto& entry) { return entry.second.function == place.function; }) ||
         (place.function != nullptr &&
          std::ranges::any_of(place.function->parts.back().parts, declares_it));
}

int Names::depth_of(std::string_view name) const {
  const auto found = depths_.find(name);
  return found == depths_.end() ? 0 : found->second;
}

std::optional<int> Names::distance_between(const Variable& a, const Variable& b) const {
  if (a.name == b.name || b.name == "_" || a.type != b.type || depth_of(a.name) != depth_of(b.name))
    return std::nullopt;
  const bool are_neighbours = neighbours_.contains({a.name, b.name});
  if (are_spelled_alike(a.name, b.name)) return are_neighbours ? 0 : 1;
  if (are_neighbours) return 1;
  const bool are_letters = a.name.size() == 1 && b.name.size() == 1 && a.function == b.function;
  return are_letters || depth_of(a.name) > 0 ? std::optional(2) : std::nullopt;
}

std::vector<LookAlike> Names::look_alikes(std::string_view name, std::string_view at) const {
  std::vector<LookAlike> found;
  const Variable* const own = find(name, at);
  if (own == nullptr) return found;
  for (const auto& [other_name, other] : variables_) {
    if (find(other_name, at) != &other || !is_readable(other)) continue;
    if (const std::optional<int> distance = distance_between(*own, other))
      found.push_back({other_name, *distance});
  }
  return found;
}

std::vector<Pair> Names::pairs_at(std::string_view at) const {
  const auto is_usable = [&](const Node& term) {
    const Variable* const variable = find((term.parts.empty() ? term : term.parts[0]).text, at);
    return variable != nullptr && is_readable(*variable) && are_known(term, at) &&
           may_be_number(term);
  };
  std::vector<Pair> usable;
  for (const Pair& pair : pairs_) {
    if (is_usable(*pair.first) && is_usable(*pair.second)) usable.push_back(pair);
  }
  return usable;
}

}  // namespace gridstep
