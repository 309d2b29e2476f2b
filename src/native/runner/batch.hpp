#pragma once

#include "engine/model/outcome.hpp"

namespace gridstep {

/// Shares out `count` tasks among workers, of which the calling thread is the first. `take` gets
/// the outcomes in order. What a task throws comes out in its turn, or not at all if `take` has
/// ended the batch before it.
void run_side_by_side(std::size_t workers, std::size_t count,
                      const std::function<Outcome(std::size_t worker, std::size_t task)>& run,
                      const TakeOutcome& take);

}  // namespace gridstep
