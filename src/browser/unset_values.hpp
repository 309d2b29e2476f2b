// A variable that was never set holds zero in the build that gives the page's verdict. On a judge
// it holds whatever was left there, and so it does in the page's build with sanitizers.
#pragma once

#include "check/solution.hpp"
#include "conclusion/evidence.hpp"

namespace gridstep::browser {

/// Throws BrowserLimit if only one of the two builds passes.
void require_same_with_leftovers(Solution& solution, const Plan& plan, const Evidence& evidence);

}  // namespace gridstep::browser
