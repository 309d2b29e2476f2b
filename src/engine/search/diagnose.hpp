#pragma once

#include <optional>

#include "engine/search/observations.hpp"

namespace gridstep {

struct Diagnosis {
  std::string_view id;
  int rule = 0;
  Message explanation;
  Tally evidence;
  Trial example;  ///< The smallest input found that shows this mistake.
  /// Where a variant gives the solution's output on the example: that variant's game.
  std::vector<Frame> replay;
  /// Where the evidence is that it fails nowhere else: on how many other inputs it passed.
  int passed_without = 0;
  std::vector<CasePtr> failing_probes;
  /// Its variant gives most of the solution's outputs on the probes. Otherwise all that is known is
  /// that the solution fails where this mistake would show.
  bool is_proven = false;
};

struct Diagnoses {
  std::vector<Diagnosis> mistakes;  ///< At most three, the likeliest first.
  std::vector<Diagnosis> slips;     ///< In the output only.
  std::vector<Trial> failures;      ///< Every probe that failed.
  bool fails_everywhere = false;
  bool is_complete = true;  ///< False if its budget of runs ended it.
};

/// Names the mistakes that the solution's behaviour on probes proves. It never sees the source.
Diagnoses diagnose(const Problem& problem, const ProbeSeeds& probes, Trials& trials);

/// The one mistake that every problem shares: printing more than the answer, on most inputs.
std::optional<Diagnosis> find_extra_output(const Forms& forms, const ProbeSeeds& probes,
                                           Trials& trials);

/// Whether all that is wrong is blank lines at the end, which most judges forgive.
bool only_ends_in_blank_lines(const Trial& trial);

}  // namespace gridstep
