// An edit that helps in a copy, on a few tiny inputs, may do so by accident. So it is made in the
// source itself, which then gets a whole check.
#pragma once

#include "check/solution.hpp"
#include "conclusion/evidence.hpp"

namespace gridstep {

/// `mended` is `original` with the edit.
Recheck recheck(Solution& original, Solution& mended, const Mend& mend, const Plan& plan,
                const Evidence& evidence, const SearchOptions& options);

}  // namespace gridstep
