// Finds the line at fault by trying small edits. An edit counts only if it mends a good share of
// the failing inputs and breaks no passing one.
#pragma once

#include "engine/lines/tracing.hpp"

namespace gridstep {

struct Mend {
  std::vector<ChangedLine> lines;
  int mended = 0;
  int failing = 0;  ///< How many inputs of each kind it was tried on.
  int passing = 0;
  std::size_t edit = 0;  ///< Its number in the copy.
  CasePtr example;       ///< One of the inputs that it mends.
  /// It mends all, and is right on larger inputs too, where a mere patch seldom is.
  bool is_whole = false;

  bool mends_all() const { return mended == failing; }
};

/// The likeliest first, and each at another line. Throws CopyRefused if no edit compiles, and a
/// Failure if none was found where too few could be tried.
std::vector<Mend> find_mends(const Problem& problem, const Listing& listing, const Traces& traces,
                             const BuildCopy& build);

}  // namespace gridstep
