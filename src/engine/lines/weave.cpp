#include "engine/lines/weave.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <charconv>

#include "core/unicode.hpp"
#include "embedded/preludes.hpp"

namespace gridstep {
namespace {

constexpr std::string_view edit_mark = "gridstep edit ";
constexpr char footprint_mark = '\x01';

/// What is added at one node.
struct Additions {
  std::vector<std::string> before;
  std::vector<std::string> after;
  std::vector<std::string> first_inside;  ///< For a loop or a function.
  std::size_t site = 0;
  std::vector<std::pair<std::size_t, std::string>> alternatives;  ///< By the number of their edit.
};

std::string with_line_prefix(std::string_view text, std::string_view prefix) {
  std::string result;
  for (const char c : text) result.append(1, c).append(c == '\n' ? prefix : "");
  return result;
}

/// Prints a syntax tree with additions.
class Weaver {
 public:
  explicit Weaver(const Listing& listing)
      : listing_(listing), is_python_(listing.syntax.is_python()) {}

  Additions& at(const Node& node) { return additions_[&node]; }

  /// A name of the prelude's.
  std::string ours(std::string_view name) const {
    return (listing_.syntax.dialect == Dialect::java ? "Gridstep." : "gridstep_") +
           std::string(name);
  }
  std::string call(std::string_view name, const std::string& argument = "") const {
    return ours(name) + "(" + argument + (is_python_ ? ")" : ");");
  }
  /// A comment by which a compiler's complaint is traced to an edit. It must end a line.
  std::string mark(std::size_t edit) const {
    return fmt::format(" {} {}{}", is_python_ ? "#" : "//", edit_mark, edit);
  }
  std::string is_edit(std::size_t edit) const {
    return fmt::format("{} == {}", ours("edit"), edit);
  }

  /// A statement that runs only under `edit`. It has one line.
  std::string only_under(std::size_t edit, const std::string& statement) const {
    return is_python_ ? "if " + is_edit(edit) + ":\n\t" + statement + mark(edit)
                      : "if (" + is_edit(edit) + ") { " + statement + " }" + mark(edit) + "\n";
  }

  std::string text() const {
    const Syntax& syntax = listing_.syntax;
    const std::string program =
        with_spots(syntax.source, {{syntax.root.text, print(syntax.root, "", nullptr)}}) + "\n";
    switch (syntax.dialect) {
      case Dialect::python: return std::string(embedded::prelude_py) + program;
      case Dialect::java: return program + std::string(embedded::gridstep_java);
      case Dialect::javascript:
        return std::string(embedded::prelude_js) +
               program.substr(program.starts_with("#!") ? program.find('\n') : 0);
      default: return std::string(embedded::prelude_c) + program;
    }
  }

 private:
  const Additions& additions_of(const Node& node) const {
    static const Additions none;
    const auto found = additions_.find(&node);
    return found == additions_.end() ? none : found->second;
  }

  /// `indent` is that of the statement that `node` belongs to, and `owner` holds `node`.
  std::string print(const Node& node, const std::string& indent, const Node* owner) const {
    if (node.is(Node::Kind::block)) {
      static const std::vector<std::string> nothing;
      const auto& first = owner == nullptr ? nothing : additions_of(*owner).first_inside;
      return is_python_ ? python_block(node, indent, first) : braced_block(node, first);
    }
    std::vector<Spot> spots;
    for (const Node& part : node.parts) {
      if (part.text.empty()) continue;
      const std::string_view own_indent = line_before(listing_.syntax.source, part.text);
      spots.emplace_back(
          part.text,
          print(part, node.is(Node::Kind::members) ? std::string(own_indent) : indent, &node));
    }
    std::string text = with_spots(node.text, std::move(spots));
    const Additions& own = additions_of(node);
    if (own.alternatives.empty()) return text;
    return node.is_statement() ? switched_statement(text, own, indent)
                               : switched_expression(text, own);
  }

  std::string python_block(const Node& block, const std::string& outer_indent,
                           std::vector<std::string> lines) const {
    const std::string_view before = line_before(listing_.syntax.source, block.text);
    const bool is_inline = before.find_first_not_of(" \t") != std::string_view::npos;
    const std::string indent = is_inline ? outer_indent + "\t" : std::string(before);
    const auto add = [&](const std::vector<std::string>& added) {
      // A tab after the indent is deeper than it, whatever that is made of.
      for (const std::string& line : added) lines.push_back(with_line_prefix(line, indent));
    };
    for (const Node& statement : block.parts) {
      add(additions_of(statement).before);
      lines.push_back(print(statement, indent, &block));
      add(additions_of(statement).after);
    }
    std::string text;
    for (const std::string& line : lines)
      text.append(text.empty() && !is_inline ? "" : "\n" + indent) += line;
    return text;
  }

  std::string braced_block(const Node& block, const std::vector<std::string>& first) const {
    const auto joined = [](const std::vector<std::string>& lines) {
      return fmt::format("{}", fmt::join(lines, " "));
    };
    std::vector<Spot> spots;
    if (!block.word.empty()) spots.emplace_back(block.word, "{" + joined(first));
    for (const Node& statement : block.parts) {
      const Additions& own = additions_of(statement);
      spots.emplace_back(statement.text,
                         joined(own.before) + print(statement, "", &block) + joined(own.after));
    }
    const std::string text = with_spots(block.text, std::move(spots));
    return block.word.empty() && &block != &listing_.syntax.root ? "{" + joined(first) + text + "}"
                                                                 : text;
  }

  std::string is_off(const Additions& own) const {
    return is_python_ ? fmt::format("{} not in gridstep_sites", own.site)
                      : fmt::format("!{}({})", ours("switched"), own.site);
  }

  std::string switched_expression(const std::string& original, const Additions& own) const {
    std::string text = is_python_ ? "((" + original + ") if " + is_off(own) + " else\n"
                                  : "(" + is_off(own) + " ? (" + original + ") :\n";
    for (const auto& [edit, other] : own.alternatives) {
      const std::string value = "(" + other + ")";
      if (edit == own.alternatives.back().first) return text + value + mark(edit) + "\n)";
      text += (is_python_ ? value + " if " + is_edit(edit) + " else"
                          : is_edit(edit) + " ? " + value + " :") +
              mark(edit) + "\n";
    }
    return text;
  }

  std::string switched_statement(const std::string& original, const Additions& own,
                                 const std::string& indent) const {
    // In Python a tab before every line makes the whole statement one level deeper.
    const auto arm = [&](const std::string& keyword, const std::string& condition,
                         const std::string& body) {
      if (!is_python_)
        return keyword + (condition.empty() ? "" : " (" + condition + ")") + " { " + body + " }";
      return keyword + " " + condition + ":" +
             with_line_prefix("\n" + indent + (body.empty() ? "pass" : body), "\t");
    };
    std::string text = arm("if", is_off(own), original);
    for (const auto& [edit, other] : own.alternatives) {
      const bool is_last = edit == own.alternatives.back().first;
      text += "\n" + indent +
              (is_last ? arm("else", "", other)
                       : arm(is_python_ ? "elif" : "else if", is_edit(edit), other)) +
              mark(edit);
    }
    return is_python_ ? text : text + "\n";
  }

  const Listing& listing_;
  bool is_python_;
  std::map<const Node*, Additions> additions_;
};

/// Java lets nothing come before a constructor's call of another.
bool must_come_first(const Node& statement) {
  return statement.text.starts_with("this(") || statement.text.starts_with("super(");
}

bool may_burn_fuel(const Node& statement) {
  if (!statement.is(Node::Kind::function)) return statement.is_loop();
  const std::vector<Node>& body = statement.parts.back().parts;
  return (body.empty() || !must_come_first(body[0])) && !statement.text.starts_with("constexpr");
}

bool may_be_traced(const StatementPlace& place) {
  const Node* const before = place.sibling(-1);
  return !place.is_member() && !is_among(place.statement().word, "case default") &&
         !must_come_first(place.statement()) && (before == nullptr || before->word != "@") &&
         (place.function == nullptr || may_burn_fuel(*place.function));
}

}  // namespace

std::string tracing_copy(const Listing& listing) {
  Weaver weaver(listing);
  for (std::size_t at = 0; at < listing.places.size(); ++at) {
    const Node& statement = listing.places[at].statement();
    const std::string number = std::to_string(at);
    if (may_be_traced(listing.places[at]))
      weaver.at(statement).before = {weaver.call("reach", number)};
    if (may_burn_fuel(statement))
      weaver.at(statement).first_inside = {weaver.call("again", number)};
  }
  return weaver.text();
}

Footprints footprints_in(std::string_view errors) {
  Footprints prints;
  std::map<std::size_t, int> records;
  for (const std::string_view entry : split(errors, footprint_mark)) {
    std::size_t statement = 0;
    int count = 0;
    const char* const end = entry.data() + entry.size();
    if (entry.size() < 4) continue;
    const auto [space, error] = std::from_chars(entry.data() + 1, end, statement);
    if (error != std::errc() || space == end ||
        std::from_chars(space + 1, end, count).ec != std::errc())
      continue;
    if (entry[0] == 'r') prints.reached.insert(statement);
    if (entry[0] == 'f') prints.fuel_used = count;
    if (entry[0] == 'p' && count > records[statement]) {
      records[statement] = count;
      prints.fuel_at_record[statement] = prints.fuel_used;
    }
  }
  return prints;
}

SwitchedCopy::SwitchedCopy(const Listing& listing, std::vector<const Edit*> edits)
    : edits_(std::move(edits)) {
  Weaver weaver(listing);
  for (const StatementPlace& place : listing.places) {
    if (may_burn_fuel(place.statement()))
      weaver.at(place.statement()).first_inside = {weaver.call("burn")};
  }
  for (std::size_t edit = 0; edit < edits_.size(); ++edit) {
    for (const Change& change : edits_[edit]->changes) {
      Additions& there = weaver.at(*change.site);
      if (change.how == Change::How::replace) {
        there.site = sites_.try_emplace(change.site, sites_.size()).first->second;
        there.alternatives.emplace_back(edit, change.text);
      } else {
        (change.how == Change::How::add_before ? there.before : there.after)
            .push_back(weaver.only_under(edit, change.text));
      }
    }
  }
  text_ = weaver.text();
}

std::string SwitchedCopy::setting(std::size_t edit, int fuel) const {
  std::vector<std::ptrdiff_t> sites;
  for (const Change& change : edits_[edit]->changes) {
    if (change.how == Change::How::replace)
      sites.push_back(static_cast<std::ptrdiff_t>(sites_.at(change.site)));
  }
  sites.resize(2, -1);
  return fmt::format("{} {} {}", fuel, edit, fmt::join(sites, " "));
}

std::string plain_setting(int fuel) { return fmt::format("{} -1 -1 -1", fuel); }

std::vector<const Edit*> SwitchedCopy::without_errors(const std::vector<int>& lines) const {
  std::map<int, const Edit*> marked;
  int number = 0;
  for (const std::string_view line : split_lines(text_)) {
    ++number;
    const std::size_t at = line.rfind(edit_mark);
    std::size_t edit = edits_.size();
    if (at != std::string_view::npos)
      std::from_chars(line.data() + at + edit_mark.size(), line.data() + line.size(), edit);
    if (edit < edits_.size()) marked[number] = edits_[edit];
  }
  std::set<const Edit*> wrong;
  for (const int line : lines) {
    if (marked.contains(line)) wrong.insert(marked[line]);
  }
  // Where the first error stops the compiler, the other edits of that statement go with it.
  const auto is_wrong = [&](const Edit* edit) {
    return wrong.contains(edit) ||
           (lines.size() == 1 && !wrong.empty() && edit->place == (*wrong.begin())->place);
  };
  std::vector<const Edit*> left = edits_;
  if (std::erase_if(left, is_wrong) > 0) return left;
  if (lines.empty() || marked.empty()) return {};
  // An edit may spoil a line that is not its own, as by skipping what sets a variable. Then the
  // function's edits of statements go, and failing that, all of its edits.
  const auto below = marked.lower_bound(lines[0]);
  const Node* const function =
      (below == marked.begin() ? below : std::prev(below))->second->place->function;
  for (const bool spares_expressions : {true, false}) {
    const auto goes = [&](const Edit* edit) {
      return edit->place->function == function &&
             (!spares_expressions || edit->changes[0].site->is_statement());
    };
    if (std::erase_if(left, goes) > 0) break;
  }
  return left;
}

}  // namespace gridstep
