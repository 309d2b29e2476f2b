#include "engine/search/suspects.hpp"

#include <algorithm>

namespace gridstep {
namespace {

constexpr int fewest_failures = 4;

bool is_over_threshold(const Suspect& suspect) {
  return suspect.tally.failed >= fewest_failures &&
         suspect.tally.percent() >= suspect.threshold.failed_percent;
}

/// Most forms are innocent, so a few early passes are enough.
bool is_cleared(const Suspect& suspect) {
  const int forgiven = suspect.threshold.probes * (100 - suspect.threshold.failed_percent) / 100;
  return suspect.tally.missed() > std::min(forgiven, (forgiven + 2) / 4 + 2 * suspect.tally.failed);
}

}  // namespace

/// Runs the form's own probes, but for those that a suspect would explain.
Suspect Suspects::examine(std::size_t form, Threshold threshold) {
  const Evidence evidence = forms_[form].evidence;
  Suspect suspect{form, evidence == Evidence::any_failure ? threshold : usual_threshold, {}, {}};
  const int wanted = evidence == Evidence::exhaustion ? fewest_failures : suspect.threshold.probes;
  within_budget([&] {
    for (const std::uint32_t seed : probes_[form]) {
      if (suspect.tally.tried == wanted || is_cleared(suspect)) return;
      if (seen_.sets_off(seed, suspected_)) continue;
      const Observation& seen = seen_.observe(seed);
      if (seen_.count(suspect.tally, form, seen)) suspect.failures.push_back(seen.trial);
      if (evidence == Evidence::same_output && suspect.tally.failed == 0 && !seen.is_wrong) return;
    }
  });
  return suspect;
}

/// How well it fits all that is still unexplained, other forms' probes too.
int Suspects::fit(const Suspect& suspect) {
  Tally all;
  for (const auto& [seed, seen] : seen_.observations()) {
    if (!seen_.sets_off(seed, suspected_) && seen_.sets_off(seed, FormSet().set(suspect.form)))
      seen_.count(all, suspect.form, seen);
  }
  // Each pass counts against it, and the more so the fewer the threshold expects.
  const int price_of_a_pass =
      suspect.threshold.failed_percent == usual_threshold.failed_percent ? 10 : 2;
  return 5 * (all.failed + all.reproduced) - price_of_a_pass * all.missed();
}

void Suspects::find(Threshold threshold, std::size_t most) {
  while (found_.size() < most) {
    std::vector<Suspect> candidates;
    for (std::size_t form = 0; form < forms_.size(); ++form) {
      if (forms_[form].evidence == Evidence::necessity) continue;
      if (Suspect suspect = examine(form, threshold); is_over_threshold(suspect))
        candidates.push_back(std::move(suspect));
    }
    std::vector<int> fits;
    for (const Suspect& candidate : candidates) fits.push_back(fit(candidate));
    const auto best = std::ranges::max_element(fits);
    if (best == fits.end() || *best <= 0) return;
    found_.push_back(std::move(candidates[best - fits.begin()]));
    suspected_.set(found_.back().form);
  }
}

}  // namespace gridstep
