// Copies of a solution with our additions. The user's own file is never touched.
//
// A copy starts by reading its setting (see Executable::run): its fuel, the number of an edit, and
// that edit's sites. Each pass of a loop and each call burns one unit of fuel, and the program
// fails when none is left. So an edit that hangs is stopped soon, and alike on every machine.
#pragma once

#include "engine/lines/edit.hpp"
#include "engine/model/coverage.hpp"

namespace gridstep {

/// A copy that says on standard error what it does. Statements are numbered as `listing.places` is.
std::string tracing_copy(const Listing& listing);
/// The same, but it says how often each statement has run, whenever that count has doubled.
std::string counting_copy(const Listing& listing);
/// Whether a copy can tell that it has run this statement.
bool can_be_watched(const StatementPlace& place);

struct Footprints {
  Coverage counts;                ///< From a counting copy, which leaves the rest empty.
  std::set<std::size_t> reached;  ///< Statements.
  int fuel_used = 0;              ///< To within a half.
  /// For each loop that made 256 passes or more at one go: the fuel used when it last doubled that.
  std::map<std::size_t, int> fuel_at_record;
};
/// `errors` is what the copy wrote.
Footprints footprints_in(std::string_view errors);

/// One program with many edits in it, since a build for each would take far too long.
class SwitchedCopy {
 public:
  SwitchedCopy(const Listing& listing, std::vector<const Edit*> edits);

  const std::string& text() const { return text_; }
  const std::vector<const Edit*>& edits() const { return edits_; }
  /// Runs the program with the edit of that index.
  std::string setting(std::size_t edit, int fuel) const;
  /// The edits that are left without those that may be the cause of errors on these lines.
  std::vector<const Edit*> without_errors(const std::vector<int>& lines) const;

 private:
  std::vector<const Edit*> edits_;
  std::map<const Node*, std::size_t> sites_;
  std::string text_;
};

/// Runs either copy with no edit.
std::string plain_setting(int fuel);

}  // namespace gridstep
