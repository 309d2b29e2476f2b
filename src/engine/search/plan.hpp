// Which inputs are tried, and in what order: samples, then small ones, then large.
#pragma once

#include <optional>

#include "engine/search/probes.hpp"

namespace gridstep {

/// It is made only when its turn comes, since most checks end early.
struct PlannedCase {
  std::string name;
  Size size;
  std::function<CasePtr()> make;
};

using Plan = std::vector<PlannedCase>;

/// Exactly `count` cases, if that is given.
Plan check_plan(const Problem& problem, const ProbeSeeds& probes, std::uint64_t seed,
                std::optional<std::size_t> count);

/// Few enough to keep as files. It has probes for every form of every mistake.
Plan suite_plan(const Problem& problem, const ProbeSeeds& probes, std::uint64_t seed);

CasePtr sample_case(const Problem& problem, std::string_view sample);

/// The same bytes for a seed on every platform.
CasePtr generate(const Problem& problem, Size size, std::uint64_t seed);

}  // namespace gridstep
