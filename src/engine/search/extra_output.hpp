#pragma once

#include "engine/search/diagnose.hpp"

namespace gridstep {

/// The one mistake that every problem shares: printing more than the answer, on most inputs.
std::optional<Diagnosis> find_extra_output(const Forms& forms, const ProbeSeeds& probes,
                                           Trials& trials);

/// Whether all that is wrong is blank lines at the end, which most judges forgive.
bool only_ends_in_blank_lines(const Trial& trial);

}  // namespace gridstep
