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
// Only a confirming run gets the full time. Any other is stopped once it has taken a base time and
// some multiple of what this solution's runs usually take, since a hang must not cost much.
constexpr double first_try_of_a_light_input = 0.5;
constexpr double shortest_first_try_of_a_heavy_input = 2;
constexpr double share_of_the_limit_for_exploring = 1.0 / 30;
constexpr double shortest_exploring_run = 0.05;
constexpr double longest_exploring_run = 0.2;
constexpr double times_the_usual = 3;
constexpr double seconds_of_a_runtimes_start = 0.25;
// A run may also sleep or wait, for as long as it may compute and a little more.
constexpr double spare_seconds_of_a_short_run = 0.3;
constexpr double spare_seconds_of_a_full_run = 1;

/// A run that sleeps counts as one that computes for a quarter of that time.
double seconds_taken(const Outcome& outcome) {
  return std::max(outcome.cpu_seconds, outcome.own_seconds / 4);
}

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
  const double cpu =
      std::min(full_seconds(),
               seconds + times_the_usual * std::max(usual_seconds_, quickest_seconds_.value_or(0)));
  return {.fresh = runs_plainly(),
          .cpu_seconds = cpu,
          .own_seconds = 2 * cpu + spare_seconds_of_a_short_run};
}

Attempt Trials::full_attempt(std::uint32_t hash_seed) const {
  const double cpu = full_seconds();
  const double own = std::max(cpu + spare_seconds_of_a_full_run,
                              std::min(2 * cpu + spare_seconds_of_a_full_run, longest_run));
  return {.fresh = true, .cpu_seconds = cpu, .own_seconds = own, .hash_seed = hash_seed};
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
      const double taken = seconds_taken(outcome);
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
      heavy ? std::clamp(limit_.seconds, shortest_first_try_of_a_heavy_input, longest_first_try)
            : first_try_of_a_light_input;
  run(inputs, short_attempt(seconds), [&](Trial trial) {
    // Inputs like a failing one come next, and a plain run of it is not made again.
    const bool is_slow_failure = trial.verdict() == Verdict::wrong_answer &&
                                 trial.outcome.was_fresh &&
                                 trial.outcome.cpu_seconds > seconds_of_a_runtimes_start;
    if ((!heavy && !trial.failed()) || is_slow_failure)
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
  if (!trial.was_stopped() &&
      (was_known_slow || trial.outcome.cpu_seconds > seconds_of_a_runtimes_start)) {
    usual_seconds_ = std::max(usual_seconds_, seconds_taken(trial.outcome));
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
  const Attempt attempt =
      short_attempt(std::clamp(share_of_the_limit_for_exploring * limit_.seconds,
                               shortest_exploring_run, longest_exploring_run));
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
