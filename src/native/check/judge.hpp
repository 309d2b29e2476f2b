#pragma once

#include "native/runner/solution.hpp"
#include "view/report/report.hpp"

namespace gridstep {

/// Fills in `report`. `search` tries the plan on the solution, and is called a second time for one
/// that turns out to need files.
void judge(Solution& solution, const std::function<Finding()>& search, Report& report);

}  // namespace gridstep
