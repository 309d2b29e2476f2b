#include "engine/lines/edit.hpp"

#include <algorithm>

#include "core/unicode.hpp"

namespace gridstep {
namespace {

bool is_blank(std::string_view text) {
  return text.find_first_not_of(" \t\r") == std::string_view::npos;
}

/// The whole lines that `part` touches, without the last line end.
std::string_view lines_around(std::string_view source, std::string_view part) {
  const std::size_t end = part.data() + part.size() - source.data();
  const std::string_view after = source.substr(end, source.find_first_of("\r\n", end) - end);
  return spanning(line_before(source, part), after);
}

/// In Python, "a; b" without b is "a".
std::string_view with_separator(const Syntax& syntax, std::string_view statement) {
  const std::string_view before = line_before(syntax.source, statement);
  const std::size_t last = before.find_last_not_of(" \t");
  const bool follows_one =
      syntax.is_python() && last != std::string_view::npos && before[last] == ';';
  return follows_one ? spanning(before.substr(last), statement) : statement;
}

Spot spot_of(const Syntax& syntax, const Change& change) {
  const std::string_view old = change.site->text;
  const std::string line_feed = "\n" + std::string(line_before(syntax.source, old));
  switch (change.how) {
    case Change::How::add_before: return {old.substr(0, 0), change.text + line_feed};
    case Change::How::add_after: {
      const std::string_view lines = lines_around(syntax.source, old);
      // A comment stays with its statement.
      const bool ends_line = tokens_of({old.end(), lines.end()}, syntax.dialect).empty();
      return {ends_line ? lines.substr(lines.size()) : old.substr(old.size()),
              line_feed + change.text};
    }
    default: return {change.text.empty() ? with_separator(syntax, old) : old, change.text};
  }
}

/// A line for each that differs, if there are as many as before. Otherwise the first that differs
/// takes all that is new.
void add_differences(int line, std::string_view old, const std::string& edited,
                     std::vector<ChangedLine>& changed) {
  std::vector<std::string_view> before = split_lines(old);
  if (before.empty()) before.emplace_back();
  std::vector<std::string_view> after = split_lines(edited);
  after.resize(std::max(after.size(), before.size()));
  const std::size_t extra = after.size() - before.size();
  const auto first = static_cast<std::size_t>(
      std::mismatch(before.begin(), before.end() - 1, after.begin()).first - before.begin());
  for (std::size_t at = first; at < before.size(); ++at) {
    std::string text(at == first && extra > 0 ? spanning(after[at], after[at + extra])
                                              : after[at + extra]);
    if (text == before[at]) continue;
    std::erase(text, '\r');
    changed.push_back({line + static_cast<int>(at), is_blank(text) ? "" : text});
  }
}

/// A second copy of a directive may have no partner, and would not start its line.
bool repeats_directive(const Syntax& syntax, const Change& change) {
  if (!is_c_or_cpp(syntax.dialect) || change.how != Change::How::replace) return false;
  const std::string_view text = change.site->text;
  for (std::size_t at = 0; (at = text.find('#', at)) != std::string_view::npos; ++at) {
    if (is_first_on_line(syntax.source, text.substr(at))) return true;
  }
  return false;
}

void add_renamings(const Node& node, std::string_view from, std::string_view to,
                   std::vector<Spot>& spots) {
  if (node.text == from && is_term(node)) spots.emplace_back(node.text, to);
  if (node.is(Node::Kind::lambda)) return add_renamings(node.parts.back(), from, to, spots);
  for (const Node& part : node.parts) add_renamings(part, from, to, spots);
}

}  // namespace

bool Listing::has_room_around(const StatementPlace& place) const {
  const Node& statement = place.statement();
  const bool leads = statement.is(Node::Kind::fixed) || statement.is_global();
  return !place.is_member() && !leads && (syntax.is_python() || place.block->word == "{") &&
         is_first_on_line(syntax.source, statement.text);
}

std::string with_spots(std::string_view text, std::vector<Spot> spots) {
  std::ranges::stable_sort(
      spots, {}, [](const Spot& spot) { return std::pair(spot.first.data(), spot.first.size()); });
  std::string result;
  const char* done = text.data();
  for (const auto& [old, replacement] : spots) {
    result.append(done, old.data()).append(replacement);
    done = old.data() + old.size();
  }
  return result.append(done, text.data() + text.size());
}

std::vector<Spot> renaming(const Node& expression, std::string_view from, std::string_view to) {
  std::vector<Spot> spots;
  add_renamings(expression, from, to, spots);
  return spots;
}

std::vector<Spot> renaming(const Node& expression, const Pair& from, const Pair& to) {
  std::vector<Spot> spots = renaming(expression, from.first->text, to.first->text);
  const bool is_nested =
      from.first->parts.empty() != from.second->parts.empty();  // As in (p, p.r).
  if (!is_nested)
    std::ranges::move(renaming(expression, from.second->text, to.second->text),
                      std::back_inserter(spots));
  return spots;
}

std::vector<Edit> edits_of(const Listing& listing) {
  std::vector<Edit> edits;
  add_expression_edits(listing, edits);
  add_statement_edits(listing, edits);
  add_guard_edits(listing, edits);
  std::ranges::stable_sort(edits, {}, &Edit::cost);
  std::set<std::vector<std::tuple<const Node*, std::string, Change::How>>> seen;
  std::vector<Edit> distinct;
  for (Edit& edit : edits) {
    decltype(seen)::key_type key;
    for (const Change& change : edit.changes) {
      const bool is_new = change.text != change.site->text || change.how != Change::How::replace;
      if (is_new && !repeats_directive(listing.syntax, change))
        key.emplace_back(change.site, change.text, change.how);
    }
    if (key.size() == edit.changes.size() && seen.insert(std::move(key)).second)
      distinct.push_back(std::move(edit));
  }
  return distinct;
}

std::vector<ChangedLine> changed_lines(const Syntax& syntax, const Edit& edit) {
  std::vector<Spot> spots;
  for (const Change& change : edit.changes) spots.push_back(spot_of(syntax, change));
  std::ranges::sort(spots, {}, [](const Spot& spot) { return spot.first.data(); });
  std::vector<ChangedLine> changed;
  for (auto first = spots.begin(); first != spots.end();) {
    // Spots that share a line are told as one.
    std::string_view lines = lines_around(syntax.source, first->first);
    auto end = first + 1;
    for (; end != spots.end() && end->first.data() <= lines.data() + lines.size(); ++end)
      lines = spanning(lines, lines_around(syntax.source, end->first));
    add_differences(line_of(syntax.source, lines), lines, with_spots(lines, {first, end}), changed);
    first = end;
  }
  return changed;
}

std::string with_changes(std::string_view source, const std::vector<ChangedLine>& changes) {
  std::string text;
  int number = 0;
  for (const std::string_view line : split_lines(source)) {
    const auto change = std::ranges::find(changes, ++number, &ChangedLine::line);
    text.append(change == changes.end() ? line : change->text) += '\n';
  }
  return text;
}

int line_before_changes(int line, const std::vector<ChangedLine>& changes) {
  for (const ChangedLine& change : changes) {
    if (line < change.line) break;
    line -= static_cast<int>(std::ranges::count(change.text, '\n'));
    if (line <= change.line) return 0;
  }
  return line;
}

}  // namespace gridstep
