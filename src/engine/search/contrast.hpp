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
};

/// Nothing where the evidence is weak.
std::optional<Contrast> find_contrast(const Problem& problem, const TrialSet& trial_set);

}  // namespace gridstep
