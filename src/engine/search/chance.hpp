// Tells whether a solution does the same each time that it gets the same input. Only fresh
// processes count as evidence, so that a warm runner's own differences are never laid on the
// solution.
#pragma once

#include "engine/search/trials.hpp"

namespace gridstep {

/// Each says more than the one before.
enum class Chance {
  none,
  fails_in_several_ways,
  fails_sometimes,
  set_order,  ///< It passes or fails as the hash seed has it.
};

/// Time and memory vary from run to run anyway. What a solution prints, and its crashes, must not.
bool should_be_repeatable(const Trial& failure);

/// Other hash seeds than that of all usual runs.
std::vector<std::uint32_t> hash_seeds_from(std::uint64_t seed);

/// Runs a failure some more times. `first` is the try that `confirmed` has confirmed. If only the
/// warm runner turns out to differ, `trials` stops using it.
Chance chance_in(Trials& trials, const Trial& first, const Trial& confirmed,
                 std::span<const std::uint32_t> hash_seeds);

struct ChanceFailure {
  Trial trial;
  Chance cause;
};

/// Tries inputs that have passed again, under each of the seeds.
std::optional<ChanceFailure> failure_under_other_seeds(Trials& trials,
                                                       const std::vector<CasePtr>& passed,
                                                       std::span<const std::uint32_t> hash_seeds);

}  // namespace gridstep
