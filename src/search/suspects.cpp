#include "search/suspects.hpp"

#include <algorithm>

namespace gridstep {
namespace {

constexpr int fewest_failures = 4;

bool is_over_bar(const Suspect& suspect) {
  return suspect.tally.failed >= fewest_failures &&
         suspect.tally.percent() >= suspect.bar.failed_percent;
}

/// Most signs are innocent, so a few early passes are enough.
bool is_cleared(const Suspect& suspect) {
  const int forgiven = suspect.bar.probes * (100 - suspect.bar.failed_percent) / 100;
  return suspect.tally.missed() > std::min(forgiven, (forgiven + 2) / 4 + 2 * suspect.tally.failed);
}

}  // namespace

/// Runs the sign's own probes, but for those that a suspect would explain.
Suspect Suspects::examine(std::size_t sign, Bar bar) {
  const Evidence evidence = signs_[sign].evidence;
  Suspect suspect{sign, evidence == Evidence::any_failure ? bar : usual_bar, {}, {}};
  const int wanted = evidence == Evidence::exhaustion ? fewest_failures : suspect.bar.probes;
  in_time([&] {
    for (const std::uint32_t seed : probes_[sign]) {
      if (suspect.tally.tried == wanted || is_cleared(suspect)) return;
      if (book_.sets_off(seed, suspected_)) continue;
      const Observation& seen = book_.observe(seed);
      if (book_.count(suspect.tally, sign, seen)) suspect.failures.push_back(seen.trial);
      if (evidence == Evidence::same_output && suspect.tally.failed == 0 && !seen.is_wrong) return;
    }
  });
  return suspect;
}

/// How well it fits all that is still unexplained, other signs' probes too.
int Suspects::fit(const Suspect& suspect) {
  Tally all;
  for (const auto& [seed, seen] : book_.observations()) {
    if (!book_.sets_off(seed, suspected_) && book_.sets_off(seed, SignSet().set(suspect.sign)))
      book_.count(all, suspect.sign, seen);
  }
  // Each pass counts against it, and the more so the fewer the bar expects.
  const int price_of_a_pass = suspect.bar.failed_percent == usual_bar.failed_percent ? 10 : 2;
  return 5 * (all.failed + all.reproduced) - price_of_a_pass * all.missed();
}

void Suspects::find(Bar bar, std::size_t most) {
  while (found_.size() < most) {
    std::vector<Suspect> candidates;
    for (std::size_t sign = 0; sign < signs_.size(); ++sign) {
      if (Suspect suspect = examine(sign, bar); is_over_bar(suspect))
        candidates.push_back(std::move(suspect));
    }
    std::vector<int> fits;
    for (const Suspect& candidate : candidates) fits.push_back(fit(candidate));
    const auto best = std::ranges::max_element(fits);
    if (best == fits.end() || *best <= 0) return;
    found_.push_back(std::move(candidates[best - fits.begin()]));
    suspected_.set(found_.back().sign);
  }
}

}  // namespace gridstep
