// Joins the runner to the search.
#pragma once

#include "native/check/collect.hpp"
#include "native/runner/solution.hpp"
#include "view/report/report.hpp"

namespace gridstep {

struct CheckOptions {
  RunnerOptions runner;
  SandboxMode sandbox = SandboxMode::automatic;
  int jobs = 1;
  bool is_users_plan = false;
  bool searches_lines = true;
  Notify note;
  /// Is given a way to describe the work, which it need not call. Any thread may call it.
  std::function<void(const std::function<Message()>&)> progress;
};

/// A report for each solution, in their order. Trouble with one does not disturb the others. An
/// empty path stands for the bare command.
std::vector<Report> check_solutions(const Problem& problem, const ProbeSeeds& probes,
                                    const Plan& plan, const std::vector<FoundFile>& solutions,
                                    const CheckOptions& options);

/// Fills in `report`. `search` tries the plan on the solution, and is called a second time for one
/// that turns out to need files.
void judge(Solution& solution, const std::function<Finding()>& search, Report& report);

/// Adds the suspect lines to a report that has been judged. Unless it `searches`, which takes
/// further builds, that is only the line of a crash.
void locate(Solution& solution, const Plan& plan, bool searches, Report& report);

}  // namespace gridstep
