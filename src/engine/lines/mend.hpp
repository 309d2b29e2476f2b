// Finds the line at fault by trying small edits. An edit counts only if it mends a good share of
// the failing inputs and breaks no passing one.
#pragma once

#include "engine/lines/tracing.hpp"
#include "engine/search/sample.hpp"

namespace gridstep {

struct Mend {
  std::vector<ChangedLine> lines;
  std::vector<CasePtr> mended;
  int failing = 0;  ///< How many inputs of each kind it was tried on.
  int passing = 0;
  std::string_view kind;
  int cost = 0;
  int rank = 0;

  bool mends_all() const { return std::ssize(mended) == failing; }
};

/// The likeliest first, and each at another line. Throws CopyRefused if no edit compiles.
std::vector<Mend> find_mends(const Listing& listing, const Tracer& tracer, const Sample& sample,
                             const BuildCopy& build);

}  // namespace gridstep
