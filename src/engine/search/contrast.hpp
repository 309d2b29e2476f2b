// Finds the rule at fault without a list of mistakes, from what the failing inputs have and the
// passing ones lack.
#pragma once

#include "engine/search/trial_set.hpp"

namespace gridstep {

struct Contrast {
  int rule;
  /// The situation of that rule which parts the inputs best, if one does. It has a condition.
  const Note* situation;
  Tally with;
  Tally without;

  /// The phi coefficient: 1 if just the inputs with the situation fail, and 0 if it tells nothing.
  double correlation() const;
};

/// By what shrinking left in the counterexample, such as a large N. That belongs to no rule.
Contrast parted_by_traits(const TrialSet& trial_set);

/// Nothing where the evidence is weak.
std::optional<Contrast> find_contrast(const Problem& problem, const TrialSet& trial_set);

}  // namespace gridstep
