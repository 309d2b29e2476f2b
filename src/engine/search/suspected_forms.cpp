#include "engine/search/suspected_forms.hpp"

#include <algorithm>

namespace gridstep {
namespace {

constexpr int fewest_failures = 4;
// Of rival forms, the one is taken that scores most over all the inputs that set it off. A failure
// scores, and doubly with the variant's very output. A pass costs more the fewer the threshold
// allows.
constexpr int score_of_a_failure = 5;
constexpr int usual_price_of_a_pass = 10;
constexpr int low_price_of_a_pass = 2;

bool is_over_threshold(const Suspect& suspect) {
  return suspect.tally.failed >= fewest_failures &&
         suspect.tally.percent() >= suspect.threshold.failed_percent;
}

/// Most forms are innocent, so a few early passes are enough.
bool is_cleared(const Suspect& suspect) {
  const int forgiven = suspect.threshold.probes * (100 - suspect.threshold.failed_percent) / 100;
  constexpr int forgiven_for_a_failure = 2;
  const int forgiven_at_first = (forgiven + 2) / 4;  // A quarter, rounded.
  return suspect.tally.missed() >
         std::min(forgiven, forgiven_at_first + forgiven_for_a_failure * suspect.tally.failed);
}

}  // namespace

/// Runs the form's own probes, but for those that a suspect would explain.
Suspect Suspects::examine(std::size_t form, Threshold threshold) {
  const Support support = forms_[form].support;
  Suspect suspect{form, support == Support::any_failure ? threshold : usual_threshold, {}, {}};
  const int wanted = support == Support::exhaustion ? fewest_failures : suspect.threshold.probes;
  within_budget([&] {
    for (const std::uint32_t seed : probes_[form]) {
      if (suspect.tally.tried == wanted || is_cleared(suspect)) return;
      if (seen_.sets_off(seed, suspected_)) continue;
      const Observation& seen = seen_.observe(seed);
      if (seen_.count(suspect.tally, form, seen)) suspect.failures.push_back(seen.trial);
      if (support == Support::same_output && suspect.tally.failed == 0 && !seen.is_wrong) return;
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
  const int price_of_a_pass = suspect.threshold.failed_percent == usual_threshold.failed_percent
                                  ? usual_price_of_a_pass
                                  : low_price_of_a_pass;
  return score_of_a_failure * (all.failed + all.reproduced) - price_of_a_pass * all.missed();
}

void Suspects::find(Threshold threshold, std::size_t most) {
  while (found_.size() < most) {
    std::vector<Suspect> candidates;
    for (std::size_t form = 0; form < forms_.size(); ++form) {
      if (forms_[form].support == Support::necessity) continue;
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
