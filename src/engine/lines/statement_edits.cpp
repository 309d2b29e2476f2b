// Edits of whole statements: one is deleted, moved, repeated or joined to the next.
#include <algorithm>

#include "engine/lines/edit.hpp"

namespace gridstep {
namespace {

using enum Change::How;

bool is_jump(const Node& statement) {
  return statement.is(Node::Kind::step) && !statement.word.empty();
}

bool mentions(const Node& node, std::string_view name) {
  return !renaming(node, name, name).empty();
}

class StatementEditor {
 public:
  StatementEditor(const Listing& listing, const StatementPlace& place, std::vector<Edit>& edits)
      : listing_(listing), place_(place), statement_(place.statement()), edits_(edits) {}

  void run() {
    if (is_jump(statement_)) exchange_jump();
    if (statement_.is_loop()) swap_loops();
    if (statement_.is(Node::Kind::branch)) drop_else();
    if (!statement_.is(Node::Kind::step) && !statement_.is(Node::Kind::branch)) return;
    if (!is_needed_to_compile()) {
      if (statement_.is(Node::Kind::step)) add({deletion()}, 2);
      move();
    }
    if (listing_.syntax.is_python()) assign_together();
    repeat_reset();
    const bool ends_block = place_.sibling(1) == nullptr && !is_jump(statement_);
    if (ends_block && place_.loop != nullptr && place_.outer->statement().is(Node::Kind::branch) &&
        listing_.has_room_around(place_)) {
      for (const char* const jump : {"break", "continue"})
        add({{&statement_, ended(jump), add_after}}, 3);
    }
  }

 private:
  void add(std::vector<Change> changes, int cost) {
    edits_.push_back({std::move(changes), cost, &place_});
  }

  std::string ended(const char* statement) const { return statement + listing_.spelled("", ";"); }

  Change deletion() const {
    const bool leaves_a_hole = listing_.syntax.is_python()
                                   ? place_.block->parts.size() == 1 ||
                                         !listing_.has_room_around(place_) ||
                                         statement_.text.end()[0] == ';'
                                   : place_.block->word.empty();
    return {&statement_, leaves_a_hole ? listing_.spelled("pass", ";") : ""};
  }

  /// Java wants every way through a function to set its variables, and to return.
  bool is_needed_to_compile() const {
    if (listing_.syntax.dialect != Dialect::java) return false;
    const auto starts_unset = [this](const Node* name) {
      const Variable* const variable = listing_.names.find(name->text, name->text);
      return variable != nullptr && variable->starts_unset && variable->function != nullptr;
    };
    return (statement_.word == "return" && !statement_.parts.empty()) ||
           std::ranges::any_of(assigned_names(statement_), starts_unset);
  }

  void exchange_jump() {
    if (place_.loop == nullptr || !statement_.parts.empty()) return;
    for (const char* const jump : {"break", "continue"}) add({{&statement_, ended(jump)}}, 2);
    if (place_.function != nullptr && listing_.syntax.is_python())
      add({{&statement_, "return"}}, 3);
  }

  static std::string_view header_of(const Node& loop) {
    return spanning(loop.text, loop.parts[loop.parts.size() - 2].text);
  }

  void swap_loops() {
    const auto is_plain = [](const Node& loop) {
      return (loop.is(Node::Kind::each_loop) && loop.parts.size() == 3) ||
             (loop.is(Node::Kind::counted_loop) && !loop.parts[2].text.empty());
    };
    if (!is_plain(statement_) || statement_.parts.back().parts.size() != 1) return;
    const Node& inner = statement_.parts.back().parts[0];
    if (!is_plain(inner)) return;
    const std::string_view a = header_of(statement_);
    const std::string_view b = header_of(inner);
    add({{&statement_, with_spots(statement_.text, {{a, std::string(b)}, {b, std::string(a)}})}},
        2);
  }

  /// "elif" where both arms should be tried.
  void drop_else() {
    for (const Node* arm = &statement_; arm->parts.back().is(Node::Kind::branch);
         arm = &arm->parts.back()) {
      const std::string_view between(arm->parts[1].text.end(), arm->parts.back().word.end());
      const std::string_view words =
          between.substr(between.rfind(listing_.spelled("elif", "else")));
      add({{&statement_, with_spots(statement_.text, {{words, "if"}})}}, 4);
    }
  }

  /// The statement as one line, which fits any indent; empty if it cannot be one.
  std::string as_one_line() const {
    std::string line(statement_.text);
    if (statement_.is(Node::Kind::branch)) {
      if (statement_.parts.size() > 2 || statement_.parts[1].parts.size() != 1 ||
          !statement_.parts[1].parts[0].is(Node::Kind::step))
        return "";
      line = listing_.spelled("if ", "if (")
                 .append(statement_.parts[0].text)
                 .append(listing_.spelled(": ", ") "))
                 .append(statement_.parts[1].parts[0].text);
    }
    return line.find('\n') == std::string::npos ? line : "";
  }

  void move() {
    const std::string line = as_one_line();
    if (line.empty() || is_jump(statement_) || !listing_.has_room_around(place_)) return;
    const auto move_to = [&](const StatementPlace& there, Change::How how, int cost) {
      const bool jumps = statement_.is(Node::Kind::branch) && is_jump(statement_.parts[1].parts[0]);
      if (listing_.has_room_around(there) && (how != add_after || !is_jump(there.statement())) &&
          (!jumps || there.loop != nullptr || there.loop == place_.loop) &&
          there.function == place_.function &&
          listing_.names.are_known(statement_, there.statement().text))
        add({deletion(), {&there.statement(), line, how}}, cost);
    };
    for (const StatementPlace& there : listing_.places) {
      const auto gap = static_cast<int>(there.index) - static_cast<int>(place_.index);
      if (there.block == place_.block && gap != 0 && !there.statement().is(Node::Kind::function))
        move_to(there, gap > 0 ? add_after : add_before, std::min(3 + std::abs(gap), 8));
      // In Python these two are slips of indenting.
      if (there.outer != nullptr && &there.outer->statement() == place_.sibling(-1) &&
          there.sibling(1) == nullptr)
        move_to(there, add_after, 3);
      if (&there == place_.outer && place_.sibling(1) == nullptr) move_to(there, add_after, 3);
      if (&there == place_.outer && place_.index == 0) move_to(there, add_before, 4);
    }
  }

  /// "r = c; c = n - r" reads the new r, where the old one was meant.
  void assign_together() {
    const Node* const next = place_.sibling(1);
    const auto is_simple = [](const Node& one) {
      return one.is(Node::Kind::step) && one.word.empty() && one.parts[0].is_binary("=") &&
             is_term(one.parts[0].parts[0]) && !one.parts[0].parts[1].is_assignment() &&
             !(one.parts[0].parts[1].is(Node::Kind::list) && one.parts[0].parts[1].word.empty());
    };
    if (next == nullptr || !is_simple(statement_) || !is_simple(*next)) return;
    const std::vector<Node>& a = statement_.parts[0].parts;
    const std::vector<Node>& b = next->parts[0].parts;
    if (!mentions(b[1], a[0].text)) return;
    const auto both = [&](int side) {
      return std::string(a[side].text).append(", ").append(b[side].text);
    };
    add({{&statement_, both(0) + " = " + both(1)}, {next, ""}}, 2);
  }

  /// What is set up once may have to be set up for each turn, or each call.
  void repeat_reset() {
    if (!statement_.is(Node::Kind::step) || is_jump(statement_) || as_one_line().empty() ||
        statement_.text.find("input") != std::string_view::npos)
      return;
    const Node& action = statement_.parts[0];
    const bool clears = action.text.ends_with(".clear()") || action.text.starts_with("memset");
    const bool assigns = action.is_binary("=") && action.parts[0].is(Node::Kind::name);
    if (!clears && !assigns) return;
    const std::string_view name = assigns ? action.parts[0].text : "";
    if (assigns && (is_term(action.parts[1]) &&
                    !is_among(action.parts[1].text, "True False true false None null")))
      return;
    if (assigns && action.parts[1].is_binary("+ - // / %")) return;
    for (const StatementPlace& there : listing_.places) {
      const bool starts_body =
          there.index == 0 && there.outer != nullptr && there.outer->statement().is_loop();
      if (starts_body && !there.block->holds(statement_.text) && listing_.has_room_around(there) &&
          listing_.names.are_known(action, there.statement().text) &&
          (clears || (listing_.names.may_assign(name, there) &&
                      (there.function == nullptr || mentions(*there.block, name)))))
        edits_.push_back({{{&there.statement(), std::string(statement_.text), add_before}},
                          there.outer->loop == nullptr ? 4 : 5,
                          &there});
    }
  }

  const Listing& listing_;
  const StatementPlace& place_;
  const Node& statement_;
  std::vector<Edit>& edits_;
};

}  // namespace

void add_statement_edits(const Listing& listing, std::vector<Edit>& edits) {
  for (const StatementPlace& place : listing.places) {
    if (!place.is_member()) StatementEditor(listing, place, edits).run();
  }
}

}  // namespace gridstep
