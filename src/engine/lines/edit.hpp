// Small changes to a solution, of the kinds by which people mend their own slips.
#pragma once

#include <string>

#include "engine/lines/slots.hpp"

namespace gridstep {

struct Change {
  enum class How { replace, add_before, add_after };

  const Node* site;  ///< A statement, or the site of an ExpressionSlot.
  std::string text;  ///< Empty to delete a statement.
  How how = How::replace;
};

struct Edit {
  std::vector<Change> changes;
  /// From 1, for what people often get wrong, to about 9. The cheaper edits are tried first.
  int cost;
  /// The edit has no effect unless this statement is reached.
  const StatementPlace* place;
};

/// All that is known of a solution's text.
struct Listing {
  explicit Listing(Syntax its_syntax)
      : syntax(std::move(its_syntax)),
        places(places_of(syntax)),
        names(syntax, places),
        slots(syntax, places, names) {}
  Listing(const Listing&) = delete;
  Listing& operator=(const Listing&) = delete;

  /// The first word for Python, and the second for the rest.
  std::string spelled(const char* python, const char* others) const {
    return syntax.is_python() ? python : others;
  }
  /// Whether statements can be put before and after this one, each on a line of its own.
  bool has_room_around(const StatementPlace& place) const;
  std::size_t breadth() const { return breadth_for(places.size()); }

  Syntax syntax;
  std::deque<StatementPlace> places;
  Names names;
  Slots slots;
};

/// A part of some text, and what takes its place.
using Spot = std::pair<std::string_view, std::string>;
/// The spots must not overlap.
std::string with_spots(std::string_view text, std::vector<Spot> spots);
/// Spots that put `to` in the place of every term of `expression` that reads `from`.
std::vector<Spot> renaming(const Node& expression, std::string_view from, std::string_view to);
std::vector<Spot> renaming(const Node& expression, const Pair& from, const Pair& to);

void add_expression_edits(const Listing& listing, std::vector<Edit>& edits);
void add_statement_edits(const Listing& listing, std::vector<Edit>& edits);
/// Checks that the solution may lack, modelled on those that it has.
void add_guard_edits(const Listing& listing, std::vector<Edit>& edits);

/// Of all three kinds, and each once.
std::vector<Edit> edits_of(const Listing& listing);

struct ChangedLine {
  int line;
  std::string text;  ///< What takes its place, which may be several lines, or none.
};

/// The edit as a person would type it, in the order of the source.
std::vector<ChangedLine> changed_lines(const Syntax& syntax, const Edit& edit);
/// A line that is removed stays as an empty one.
std::string with_changes(std::string_view source, const std::vector<ChangedLine>& changes);
/// Where a line of that text stood before the changes; 0 if it is one of theirs.
int line_before_changes(int line, const std::vector<ChangedLine>& changes);

}  // namespace gridstep
