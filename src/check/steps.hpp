// The two steps of a check.
#pragma once

#include "check/check.hpp"
#include "check/solution.hpp"

namespace gridstep {

/// Finds the verdict, and all that runs of the solution itself can tell of a failure. A solution
/// that turns out to need files is searched twice.
void judge(Solution& solution, const SearchOptions& options, const CheckRequest& request,
           Evidence& evidence);

/// Adds what further builds tell of the lines.
void locate(Solution& solution, const SearchOptions& options, const CheckRequest& request,
            Evidence& evidence);

}  // namespace gridstep
