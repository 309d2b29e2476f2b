#pragma once

#include "engine/search/trials.hpp"

namespace gridstep {

struct Shrunk {
  Trial trial;
  int runs = 0;
  bool is_complete = false;  ///< The shrinker ran out of ideas, and not out of time.
};

/// The lightest case that it finds with the verdict of `failure`, among those that `fits` allows.
Shrunk shrink_failure(Trials& trials, const Trial& failure,
                      const std::function<bool(const Case&)>& fits = {});

/// The fewest turns of a failing input that fail. Past 100 turns it halves its way there, and so
/// may miss an earlier failure that later turns hide.
int first_wrong_turn(Trials& trials, const Trial& failure);

}  // namespace gridstep
