// Some mistakes spoil only a few of the inputs in which their situation occurs, so no set of probes
// fails reliably. Such a mistake shows in that the solution fails nowhere else.
#pragma once

#include "engine/search/suspected_forms.hpp"

namespace gridstep {

struct Necessity {
  Suspect suspect;
  int passed_without;  ///< Inputs that lack the situation.
};

/// The narrowest situation that every failure has, even after shrinking.
std::optional<Necessity> find_necessity(const Forms& forms, Observations& seen, Trials& trials);

}  // namespace gridstep
