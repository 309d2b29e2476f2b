// The evidence for the rule at fault and for the line: small inputs that fail, and others very like
// them that pass.
#pragma once

#include "engine/search/diagnose.hpp"

namespace gridstep {

/// No input is in it twice.
struct TrialSet {
  std::vector<Trial> shrunk;  ///< Failures, each from another start. The counterexample is first.
  std::vector<Trial> twins;   ///< Each differs from one of those in one small thing.
  std::vector<Trial> drawn;   ///< Tiny inputs that owe nothing to the solution's failures.

  /// These three keep the order above.
  std::array<const std::vector<Trial>*, 3> parts() const { return {&shrunk, &twins, &drawn}; }
  std::vector<Trial> failing() const;
  std::vector<Trial> passing() const;
};

/// It makes do with the runs that `trials` still allows.
TrialSet gather_trials(const Problem& problem, const ProbeSeeds& probes,
                       const Trial& counterexample, Trials& trials);

/// At most `count`, evenly spread, with the first among them.
template <typename Item>
std::vector<Item> spread(const std::vector<Item>& all, std::size_t count) {
  count = std::min(count, all.size());
  std::vector<Item> chosen;
  for (std::size_t at = 0; at < count; ++at) chosen.push_back(all[at * all.size() / count]);
  return chosen;
}

}  // namespace gridstep
