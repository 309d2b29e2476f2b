// The lines of a solution that a report points at.
#pragma once

#include "engine/lines/copies.hpp"
#include "engine/search/search.hpp"
#include "engine/source/tokens.hpp"

namespace gridstep {

struct SuspectLine {
  /// The surest first.
  enum class Reason { mends_all, spins, crashes, is_undefined, mends_some };

  Reason reason;
  int line;
  std::string code;
  Message message;
  /// The line as it would work. It may be several lines, or none.
  std::optional<std::string> edit;
};

/// Adds to `lines` where the solution spins, and where an edit mends it. Throws a Failure that says
/// why, if the search cannot be made or has to end early.
void experiment_on(const Problem& problem, std::string_view source, Dialect dialect,
                   const Finding& finding, const BuildCopy& build, std::vector<SuspectLine>& lines);

}  // namespace gridstep
