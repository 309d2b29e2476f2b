// Finds the line at fault by trying small edits. An edit counts only if it mends a good share of
// the failing inputs and breaks no passing one.
#pragma once

#include "engine/lines/tracing.hpp"

namespace gridstep {

struct Mend {
  std::vector<ChangedLine> lines;
  /// Where the edit is one new statement: on which side of its line that goes.
  Change::How how = Change::How::replace;
  int mended = 0;
  int failing = 0;  ///< How many inputs of each kind it was tried on.
  int passing = 0;

  bool mends_all() const { return mended == failing; }
};

/// A few, the likeliest first, and each at another line. Throws CopyRefused if no edit compiles,
/// and a Failure if none was found where too few could be tried.
std::vector<Mend> find_mends(const Listing& listing, const Traces& traces, const BuildCopy& build);

}  // namespace gridstep
