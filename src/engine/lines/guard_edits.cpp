// A forgotten check is the commonest slip of all. Where a statement has just found a cell or picked
// a piece, these edits ask about it what the solution asks elsewhere about others.
#include <algorithm>

#include "engine/lines/edit.hpp"

namespace gridstep {
namespace {

struct Guard {
  std::string holds;
  std::string fails;
  int cost;
};

/// The conditions of the solution, whole and in their parts.
void add_questions(const Node& condition, std::vector<const Node*>& questions) {
  const std::string_view text = condition.text;
  if (!text.empty() && text.size() <= longest_site && text.find('\n') == std::string_view::npos &&
      text.find(":=") == std::string_view::npos)
    questions.push_back(&condition);
  if (!condition.is_logical()) return;
  for (const Node& part : condition.parts) add_questions(part, questions);
}

/// The names that stand alone as an index in `expression`, as `i` does in `health[i]`.
std::set<std::string_view> indices_in(const Node& expression) {
  std::set<std::string_view> indices;
  for_each_node(expression, [&indices](const Node& node) {
    if (node.is(Node::Kind::index) && node.parts[1].is(Node::Kind::name))
      indices.insert(node.parts[1].text);
  });
  for (const Pair& pair : pairs_in(expression)) {
    indices.erase(pair.first->text);
    indices.erase(pair.second->text);
  }
  return indices;
}

/// As in `if (a < best) best = a`.
bool keeps_the_least(const Node& branch, const Node& comparison) {
  return any_node(branch.parts[1], [best = comparison.parts[1].text](const Node& node) {
    return node.is_binary("=") && node.parts[0].text == best;
  });
}

class GuardEditor {
 public:
  GuardEditor(const Listing& listing, std::vector<Edit>& edits)
      : listing_(listing), names_(listing.names), edits_(edits) {
    for_each_node(listing.syntax.root, [this](const Node& node) {
      if (node.is(Node::Kind::branch)) add_questions(node.parts[0], questions_);
    });
    std::ranges::stable_sort(questions_, {}, [](const Node* one) { return one->text.data(); });
    std::set<std::string_view> seen;
    std::erase_if(questions_, [&seen](const Node* one) { return !seen.insert(one->text).second; });
    for (const StatementPlace& place : listing.places) {
      if (place.statement().word == "return" && !place.statement().parts.empty())
        give_values_.insert(place.function);
    }
  }

  void edit(const StatementPlace& place) {
    if (place.statement().is(Node::Kind::branch)) {
      for (const ExpressionSlot slot : listing_.slots.of(place)) narrow_or_widen(place, *slot.site);
    }
    if (listing_.has_room_around(place) && !place.statement().is(Node::Kind::function))
      leave_early(place);
  }

 private:
  std::span<const Node* const> questions_near(std::string_view at) const {
    return nearest(questions_, at, listing_.breadth(), &Node::text);
  }

  /// In C and C++, a function that is called further on may not be declared yet.
  bool may_ask(const Node& question, std::string_view at,
               std::initializer_list<std::string_view> apart = {}) const {
    bool calls = false;
    for_each_node(question, [&calls](const Node& node) {
      calls |= node.is(Node::Kind::call) && node.parts[0].is(Node::Kind::name);
    });
    const bool is_too_early =
        calls && is_c_or_cpp(listing_.syntax.dialect) && at.data() < question.text.data();
    return !is_too_early && names_.are_known(question, at, apart);
  }

  Guard guard_of(const Node& question, std::vector<Spot> spots, int cost) const {
    const std::string holds = with_spots(question.text, spots);
    if (question.is(Node::Kind::prefix) && is_among(question.word, "not !"))
      return {holds, with_spots(question.parts[0].text, spots), cost};
    const std::string no = listing_.spelled("not ", "!");
    if (question.is_logical()) return {"(" + holds + ")", no + "(" + holds + ")", cost};
    if (!question.is_comparison() || question.parts[0].is_comparison())
      return {holds, question.is(Node::Kind::binary) ? no + "(" + holds + ")" : no + holds, cost};
    static const std::map<std::string_view, std::string> opposites{
        {"<", ">="},  {">=", "<"},  {">", "<="},    {"<=", ">"},
        {"==", "!="}, {"!=", "=="}, {"===", "!=="}, {"!==", "==="}};
    spots.emplace_back(question.word, opposites.at(question.word));
    return {holds, with_spots(question.text, spots), cost};
  }

  Guard same_cell(const Pair& a, const Pair& b) const {
    const auto compared = [&](const char* sign, const char* joint) {
      const auto text = [](const Node* term) { return std::string(term->text); };
      if (listing_.syntax.is_python())
        return "(" + text(a.first) + ", " + text(a.second) + ")" + sign + "(" + text(b.first) +
               ", " + text(b.second) + ")";
      return "(" + text(a.first) + sign + text(b.first) + joint + text(a.second) + sign +
             text(b.second) + ")";
    };
    return {compared(" == ", " && "), compared(" != ", " || "), 0};
  }

  void add_about_cell(const Pair& cell, std::string_view at, std::vector<Guard>& guards) const {
    for (const Pair& other : names_.pairs_at(at)) {
      if (other.first->text != cell.first->text && other.first->text != cell.second->text)
        guards.push_back(same_cell(cell, other));
    }
    for (const Node* question : questions_near(at)) {
      const std::vector<Pair> pairs = pairs_in(*question);
      if (!pairs.empty() && may_ask(*question, at, {pairs[0].first->text, pairs[0].second->text}))
        guards.push_back(guard_of(*question, renaming(*question, pairs[0], cell),
                                  question->is_logical() ? 2 : 1));
    }
  }

  void add_about_name(std::string_view name, std::string_view at,
                      std::vector<Guard>& guards) const {
    for (const Node* question : questions_near(at)) {
      const std::set<std::string_view> indices = indices_in(*question);
      if (indices.size() == 1 && !question->is_logical() &&
          may_ask(*question, at, {*indices.begin()}))
        guards.push_back(guard_of(*question, renaming(*question, *indices.begin(), name), 0));
    }
    const std::string own(name);
    for (const auto& [other, distance] : names_.look_alikes(name, at))
      guards.push_back(
          {own + " == " + std::string(other), own + " != " + std::string(other), 1 + distance});
    guards.push_back({listing_.syntax.is_python() ? "not " + own : own + " == 0",
                      listing_.syntax.is_python() ? own : own + " != 0", 0});
    guards.push_back({own + " == -1", own + " != -1", 1});
  }

  void narrow_or_widen(const StatementPlace& place, const Node& condition) {
    std::vector<Guard> guards;
    const std::vector<Pair> cells = pairs_in(condition);
    if (!cells.empty()) add_about_cell(cells[0], condition.text, guards);
    for (const std::string_view name : indices_in(condition))
      add_about_name(name, condition.text, guards);
    // A search gives 0 or -1 where it finds no way, and that must not win as the least.
    if (condition.is_binary("< <=") && keeps_the_least(place.statement(), condition)) {
      const std::string found(condition.parts[0].text);
      for (const char* const none : {"0", "-1"})
        guards.push_back({found + " == " + none, found + " != " + none, 0});
    }
    const std::string old(condition.text);
    const bool is_loose = condition.is_binary("or ||") || condition.is(Node::Kind::other) ||
                          condition.is_assignment();
    const std::string narrowed =
        (is_loose ? "(" + old + ")" : old) + listing_.spelled(" and ", " && ");
    const std::string widened = old + listing_.spelled(" or ", " || ");
    // A condition that skips is mended by skipping more, and one that acts by acting less.
    const std::vector<Node>& body = place.statement().parts[1].parts;
    const bool skips = !body.empty() && body[0].is(Node::Kind::step) && !body[0].word.empty();
    for (const Guard& guard : guards) {
      const auto add = [&](const std::string& text, int cost) {
        edits_.push_back({{{&condition, text}}, cost + guard.cost, &place});
      };
      add(narrowed + guard.fails, skips ? 7 : 4);
      add(narrowed + guard.holds, skips ? 8 : 6);
      add(widened + guard.holds, skips ? 4 : 7);
      if (skips) add(widened + guard.fails, 6);
    }
  }

  /// The function or the statement whose block this is.
  static const Node* owner_of(const StatementPlace& place) {
    if (place.function != nullptr && place.block == &place.function->parts.back())
      return place.function;
    return place.outer == nullptr ? nullptr : &place.outer->statement();
  }

  /// About what the statement before has set, or the loop or the function that starts here.
  std::vector<Guard> guards_before(const StatementPlace& place) const {
    const Node* setter = place.sibling(-1);
    if (setter == nullptr || setter->is(Node::Kind::fixed) || setter->is_global())
      setter = owner_of(place);
    if (setter == nullptr || (setter->is_loop() && !setter->holds(place.statement().text)))
      return {};
    std::vector<const Node*> fresh = assigned_names(*setter);
    if (setter == place.function) {
      for (const Node& parameter : setter->parts) {
        if (parameter.is(Node::Kind::name)) fresh.push_back(&parameter);
        std::ranges::copy(assigned_names(parameter), std::back_inserter(fresh));
      }
    }
    const std::string_view at = place.statement().text;
    std::vector<Guard> guards;
    std::set<std::string_view> in_cells;
    for (const Pair& pair : names_.pairs_at(at)) {
      if (std::ranges::count(fresh, pair.second->text, &Node::text) > 0)
        add_about_cell(pair, at, guards);
      in_cells.insert({pair.first->text, pair.second->text});
    }
    for (const Node* name : fresh) {
      const std::size_t first = guards.size();
      if (name->text != "_" && names_.may_be_number(*name)) add_about_name(name->text, at, guards);
      for (Guard& guard : std::span(guards).subspan(first))
        guard.cost += in_cells.contains(name->text) ? 3 : 0;
    }
    return guards;
  }

  void leave_early(const StatementPlace& place) {
    const bool is_turn_loop = place.loop != nullptr && place.outer->loop == nullptr;
    std::vector<std::pair<const char*, int>> jumps;
    if (place.loop != nullptr) jumps = {{"continue", 4}, {"break", is_turn_loop ? 5 : 8}};
    if (place.loop == nullptr && returns_nothing(place.function)) jumps = {{"return", 4}};
    std::vector<Guard> guards = guards_before(place);
    if (is_turn_loop && &place.outer->statement() == place.loop) add_about_the_game(place, guards);
    for (const Guard& guard : guards) {
      for (const auto& [jump, cost] : jumps) {
        for (const std::string* const condition : {&guard.holds, &guard.fails}) {
          const std::string line = listing_.syntax.is_python()
                                       ? "if " + *condition + ": " + jump
                                       : "if (" + *condition + ") " + jump + ";";
          const int extra = guard.cost + (condition == &guard.fails ? 2 : 0);
          edits_.push_back(
              {{{&place.statement(), line, Change::How::add_before}}, cost + extra, &place});
        }
      }
    }
  }

  /// A game may end between any two phases, and the solution may ask that in another place.
  void add_about_the_game(const StatementPlace& place, std::vector<Guard>& guards) const {
    const std::string_view at = place.statement().text;
    for (const Node* question : questions_near(at)) {
      if (pairs_in(*question).empty() && indices_in(*question).empty() && may_ask(*question, at) &&
          !question->is_logical())
        guards.push_back(guard_of(*question, {}, place.loop->holds(question->text) ? 0 : 2));
    }
  }

  bool returns_nothing(const Node* function) const {
    if (function == nullptr) return false;
    if (listing_.syntax.dialect >= Dialect::javascript) return true;
    return !give_values_.contains(function) &&
           (function->is(Node::Kind::lambda) ||
            mentions_word(spanning(function->text, function->word), "void"));
  }

  const Listing& listing_;
  const Names& names_;
  std::vector<Edit>& edits_;
  std::vector<const Node*> questions_;  ///< In the order of the text, and each once.
  std::set<const Node*> give_values_;   ///< Functions.
};

}  // namespace

void add_guard_edits(const Listing& listing, std::vector<Edit>& edits) {
  GuardEditor editor(listing, edits);
  for (const StatementPlace& place : listing.places) editor.edit(place);
}

}  // namespace gridstep
