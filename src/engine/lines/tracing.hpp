#pragma once

#include "engine/lines/copies.hpp"
#include "engine/lines/weave.hpp"
#include "engine/search/trial_set.hpp"

namespace gridstep {

struct Traced {
  Trial trial;
  Footprints prints;
};

/// Inputs on which a copy does as the solution did, and what it reached on them.
struct Traces {
  bool is_plain = false;        ///< That holds only where each run of a copy has its own process.
  std::vector<Traced> failing;  ///< There is at least one.
  std::vector<Traced> passing;
  std::vector<Trial> must_pass;  ///< More passes, of which `passing` are some.
};

/// Whether this run of a copy gave the right answer.
bool is_right(const Outcome& outcome, const Case& input);

/// Watches which statements a solution reaches.
class Tracer {
 public:
  /// Throws CopyRefused. `is_plain` says that no warm runner could take the solution itself.
  Tracer(const Listing& listing, const BuildCopy& build, bool is_plain)
      : listing_(listing), run_(build(tracing_copy(listing))), is_plain_(is_plain) {}

  /// Throws a Failure if the copy does not pass and fail as the solution did, even in plain runs.
  Traces trace(const TrialSet& trial_set) const;
  /// The loop in which the solution spins on an input where it had to be stopped, or null.
  const Node* endless_loop(const CasePtr& input) const;

 private:
  std::optional<Traces> try_to_trace(const TrialSet& trial_set, bool is_plain) const;
  std::vector<Traced> trace_each(std::span<const Trial> trials, bool is_plain) const;

  const Listing& listing_;
  RunBatch run_;
  bool is_plain_;
};

}  // namespace gridstep
