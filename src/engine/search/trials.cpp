#include "engine/search/trials.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "core/fingerprint.hpp"
#include "engine/model/compare.hpp"

namespace gridstep {
namespace {

constexpr double lateness_forgiven = 5;
// Of the 30 seconds for a hang, the first try may have 4 and the confirming run 20. The rest is for
// shrinking, diagnosis and compiling.
constexpr double longest_first_try = 4;
constexpr double longest_run = 20;
constexpr int most_false_alarms = 3;
constexpr int fallbacks_that_tell = 3;
constexpr double first_try_of_a_light_input = 0.5;

std::string key_of(const Case& input) { return fingerprint(input.text()); }

}  // namespace

Trial lightest(const std::vector<Trial>& trials) {
  return *std::ranges::min_element(trials, {},
                                   [](const Trial& trial) { return trial.input->weight(); });
}

double Trials::full_seconds() const {
  return limit_.is_strict ? limit_.seconds
                          : std::min(longest_run, lateness_forgiven * limit_.seconds);
}

bool Trials::runs_plainly() const {
  return false_alarms_ >= most_false_alarms ||
         (fallbacks_ >= fallbacks_that_tell && fallbacks_ > warm_runs_);
}

Attempt Trials::short_attempt(double seconds) const {
  const double cpu = std::min(
      full_seconds(), seconds + 3 * std::max(usual_seconds_, quickest_seconds_.value_or(0)));
  return {runs_plainly(), cpu, 2 * cpu + 0.3};
}

Attempt Trials::full_attempt(std::uint32_t hash_seed) const {
  const double cpu = full_seconds();
  return {true, cpu, std::max(cpu + 1, std::min(2 * cpu + 1, longest_run)), hash_seed};
}

void Trials::run(std::span<const CasePtr> inputs, const Attempt& attempt,
                 const std::function<bool(Trial)>& take) {
  std::vector<Task> tasks;
  for (const CasePtr& input : inputs) tasks.push_back({input, attempt});
  auto next = inputs.begin();
  run_(tasks, [&](Outcome outcome) {
    const CasePtr& input = *next++;
    ++runs_;
    if (!attempt.fresh) ++(outcome.was_fresh ? fallbacks_ : warm_runs_);
    if (outcome.verdict == Verdict::passed || outcome.verdict == Verdict::runtime_error) {
      const double taken = std::max(outcome.cpu_seconds, outcome.own_seconds / 4);
      quickest_seconds_ = std::min(taken, quickest_seconds_.value_or(taken));
    }
    if (outcome.verdict != Verdict::passed)
      return take({input, input->answer(), std::move(outcome)});
    const Ruling ruling = input->rule_on(outcome.output);
    if (!ruling.is_right) outcome.verdict = Verdict::wrong_answer;
    return take({input, input->answer(), std::move(outcome), ruling.needed_tolerance});
  });
}

Trial Trials::run(const CasePtr& input, const Attempt& attempt) {
  Trial only;
  run({&input, 1}, attempt, [&only](Trial trial) {
    only = std::move(trial);
    return true;
  });
  return only;
}

std::vector<Trial> Trials::first(std::span<const CasePtr> inputs, bool heavy,
                                 const std::function<void()>& on_each) {
  std::vector<Trial> tried;
  // A heavy input may rightly take the whole limit, and to shrink it as a hang would take long.
  const double seconds =
      heavy ? std::clamp(limit_.seconds, 2.0, longest_first_try) : first_try_of_a_light_input;
  run(inputs, short_attempt(seconds), [&](Trial trial) {
    if (!heavy && !trial.failed())
      usual_seconds_ = std::max(usual_seconds_, trial.outcome.cpu_seconds);
    if (!heavy) known_[key_of(*trial.input)] = trial.outcome;
    on_each();
    return !tried.emplace_back(std::move(trial)).failed();
  });
  return tried;
}

Trial Trials::confirm(const CasePtr& input) {
  const bool was_known_slow =
      known_.contains(key_of(*input)) && known_[key_of(*input)].verdict == Verdict::time_limit;
  Trial trial = run(input, full_attempt());
  // Other runs take the time of this one as usual only where it is more than a runtime's start.
  if (trial.verdict() != Verdict::time_limit &&
      (was_known_slow || trial.outcome.cpu_seconds > 0.25)) {
    usual_seconds_ =
        std::max({usual_seconds_, trial.outcome.cpu_seconds, trial.outcome.own_seconds / 4});
    std::erase_if(known_,
                  [](const auto& entry) { return entry.second.verdict == Verdict::time_limit; });
  }
  known_[key_of(*input)] = trial.outcome;
  return trial;
}

std::optional<Trial> Trials::failure_under(std::uint32_t hash_seed,
                                           std::span<const CasePtr> inputs) {
  Attempt attempt = short_attempt(first_try_of_a_light_input);
  attempt.hash_seed = hash_seed;
  std::optional<Trial> failure;
  run(inputs, attempt, [&failure](Trial trial) {
    if (trial.failed()) failure = std::move(trial);
    return !failure;
  });
  if (!failure) return std::nullopt;
  const Trial confirmed = run(failure->input, full_attempt(hash_seed));
  return confirmed.failed() ? std::optional(confirmed) : std::nullopt;
}

Trial Trials::repeat(const Trial& earlier, std::uint32_t hash_seed) {
  Attempt attempt = short_attempt(first_try_of_a_light_input + 2 * earlier.outcome.cpu_seconds);
  attempt.hash_seed = hash_seed;
  attempt.fresh = earlier.outcome.was_fresh;
  return run(earlier.input, attempt);
}

void Trials::stop_warm() {
  false_alarms_ = most_false_alarms;
  std::erase_if(known_, [](const auto& entry) { return !entry.second.was_fresh; });
}

Trial Trials::quick(const CasePtr& input) {
  prepare({&input, 1});
  const auto found = known_.find(key_of(*input));
  if (found == known_.end()) throw OutOfRuns();
  return {input, input->answer(), found->second};
}

void Trials::prepare(std::span<const CasePtr> inputs) {
  std::vector<CasePtr> unknown;
  std::set<std::string> keys;
  for (const CasePtr& input : inputs) {
    std::string key = key_of(*input);
    if (!known_.contains(key) && keys.insert(std::move(key)).second) unknown.push_back(input);
  }
  if (unknown.empty() || !has_budget()) return;
  const Attempt attempt = short_attempt(std::clamp(limit_.seconds / 30, 0.05, 0.2));
  // A solution that is slow anyway gets seconds before it is stopped, and pays for each.
  const int stop_price = price_of_a_stop * static_cast<int>(std::ceil(attempt.cpu_seconds));
  run(unknown, attempt, [this, stop_price](Trial trial) {
    const bool was_stopped = trial.was_stopped();
    budget_ -= was_stopped ? stop_price : 1;
    known_[key_of(*trial.input)] = std::move(trial.outcome);
    return !was_stopped && has_budget();
  });
}

}  // namespace gridstep
