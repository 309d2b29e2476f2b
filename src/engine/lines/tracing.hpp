#pragma once

#include "engine/lines/copies.hpp"
#include "engine/lines/weave.hpp"
#include "engine/search/trials.hpp"

namespace gridstep {

struct Traced {
  const Trial* trial;
  Footprints prints;
};

/// Whether this run of a copy gave the right answer.
bool is_right(const Outcome& outcome, const Case& input);

/// Watches which statements a solution reaches.
class Tracer {
 public:
  /// Throws CopyRefused.
  Tracer(const Listing& listing, const BuildCopy& build)
      : listing_(listing), run_(build(tracing_copy(listing))) {}

  /// Leaves out the inputs on which the copy does not pass or fail as the solution did.
  std::vector<Traced> trace(std::span<const Trial> trials) const;
  /// The loop in which the solution spins on an input where it had to be stopped, or null.
  const Node* endless_loop(const CasePtr& input) const;

 private:
  const Listing& listing_;
  RunBatch run_;
};

}  // namespace gridstep
