// The one check, for the command line and for the page.
#pragma once

#include "check/solution.hpp"
#include "conclusion/evidence.hpp"

namespace gridstep {

struct CheckRequest {
  const Problem& problem;
  const ProbeSeeds& probes;
  const Plan& plan;
  Inputs inputs = Inputs::planned;
  std::optional<InputForm> form;  ///< Otherwise it goes by what the solution does on the sample.
  std::uint64_t seed = 1;
  bool explores = false;  ///< See SearchOptions::exploring_seed.
  /// That takes further builds. Without it, the only line is that of a crash.
  bool searches_lines = true;
  std::function<void(Stage, int cases)> progress;
  /// If given, it gets the evidence before a search for lines, so that nobody waits for that.
  std::function<void(Solution&, const Evidence&)> on_verdict;
};

Evidence check(Host& host, const Submission& submission, const CheckRequest& request);

/// For a line that shows how far a check has come.
Message progress_text(Stage stage, const std::string& solution, int cases, std::size_t planned);

}  // namespace gridstep
