#include "engine/search/necessity.hpp"

#include <cmath>
#include <numeric>

#include "engine/search/shrink.hpp"

namespace gridstep {
namespace {

constexpr std::uint32_t random_inputs = 150;
constexpr std::size_t failures_to_shrink = 3;
constexpr int lowest_percent = 12;
constexpr double most_chance = 0.002;

std::optional<Necessity> examine(std::size_t form, Observations& seen) {
  Necessity found{{form, low_threshold, {}, {}}, 0};
  Tally& tally = found.suspect.tally;
  for (const auto& [seed, one] : seen.observations()) {
    if (seen.sets_off(seed, FormSet().set(form))) {
      tally.add(one.is_wrong);
      if (one.is_wrong) found.suspect.failures.push_back(one.trial);
    } else if (one.is_wrong) {
      return std::nullopt;
    } else {
      ++found.passed_without;
    }
  }
  // That so many failures of another cause would all have this situation.
  const double chance =
      std::pow(1.0 * tally.tried / (tally.tried + found.passed_without), tally.failed);
  if (2 * found.passed_without < tally.tried || tally.percent() < lowest_percent ||
      chance > most_chance)
    return std::nullopt;
  return found;
}

std::vector<Necessity> candidates(const Forms& forms, Observations& seen) {
  std::vector<Necessity> all;
  for (std::size_t form = 0; form < forms.size(); ++form) {
    if (forms[form].output || forms[form].support == Support::exhaustion ||
        forms.mistake(form).rule == 0)
      continue;
    if (std::optional<Necessity> found = examine(form, seen)) all.push_back(std::move(*found));
  }
  return all;
}

}  // namespace

std::optional<Necessity> find_necessity(const Forms& forms, Observations& seen, Trials& trials) {
  std::vector<Necessity> all;
  const bool is_complete = within_budget([&] {
    std::vector<std::uint32_t> seeds(random_inputs);
    std::iota(seeds.begin(), seeds.end(), 0);
    seen.prepare(seeds);
    for (const std::uint32_t seed : seeds) seen.observe(seed);
    all = candidates(forms, seen);
  });
  if (!is_complete || all.empty()) return std::nullopt;
  // Long games have both more situations and more failures. Shrinking parts the two.
  const std::vector<Trial> failures = all.front().suspect.failures;
  for (std::size_t at = 0; at < failures_to_shrink && !all.empty(); ++at) {
    const Shrunk small =
        shrink_failure(trials, failures[at * failures.size() / failures_to_shrink]);
    std::erase_if(all, [&](const Necessity& one) {
      return !small.is_complete || !forms[one.suspect.form].is_set_off_by(*small.trial.input);
    });
  }
  if (all.empty()) return std::nullopt;
  return *std::ranges::max_element(all, {}, &Necessity::passed_without);
}

}  // namespace gridstep
