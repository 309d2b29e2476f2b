#include "engine/search/trials.hpp"

#include <algorithm>

#include "core/fingerprint.hpp"
#include "engine/search/compare.hpp"

namespace gridstep {
namespace {

constexpr double lateness_forgiven = 5;
// Of the 30 seconds for a hang, the confirming run may have 20, and the rest is for shrinking,
// diagnosis and compiling.
constexpr double longest_run = 20;
constexpr double all_runs = 26;
constexpr int most_false_alarms = 3;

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

Attempt Trials::short_attempt(double seconds) const {
  const double cpu = std::min(
      full_seconds(), seconds + 3 * std::max(usual_seconds_, quickest_seconds_.value_or(0)));
  return {false_alarms_ >= most_false_alarms, cpu, 2 * cpu + 0.3};
}

Trial Trials::run(const CasePtr& input, const Attempt& attempt) {
  Trial trial{input, input->answer(), run_(*input, attempt)};
  Outcome& outcome = trial.outcome;
  ++runs_;
  spent_ += outcome.own_seconds;
  if (outcome.verdict == Verdict::passed || outcome.verdict == Verdict::runtime_error) {
    const double taken = std::max(outcome.cpu_seconds, outcome.own_seconds / 4);
    quickest_seconds_ = std::min(taken, quickest_seconds_.value_or(taken));
  }
  if (outcome.verdict == Verdict::passed && !same_output(outcome.output, trial.expected)) {
    outcome.verdict = Verdict::wrong_answer;
  }
  return trial;
}

Trial Trials::first(const CasePtr& input, bool heavy) {
  Trial trial = run(input, short_attempt(heavy ? 2 : 0.5));
  if (heavy) return trial;
  if (!trial.failed()) usual_seconds_ = std::max(usual_seconds_, trial.outcome.cpu_seconds);
  known_[key_of(*input)] = trial.outcome;
  return trial;
}

Trial Trials::confirm(const CasePtr& input) {
  double cpu = full_seconds();
  if (!limit_.is_strict) cpu = std::min(cpu, std::max(longest_run / 2, all_runs - 2 - spent_));
  const double wall = std::max(cpu + 1, std::min(2 * cpu + 1, longest_run));
  const bool was_known_slow =
      known_.contains(key_of(*input)) && known_[key_of(*input)].verdict == Verdict::time_limit;
  Trial trial = run(input, {true, cpu, wall});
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

Trial Trials::repeat(const Trial& earlier) {
  Attempt attempt = short_attempt(0.5 + 2 * earlier.outcome.cpu_seconds);
  attempt.fresh = earlier.outcome.was_fresh;
  return run(earlier.input, attempt);
}

void Trials::stop_warm() {
  false_alarms_ = most_false_alarms;
  std::erase_if(known_, [](const auto& entry) { return !entry.second.was_fresh; });
}

Trial Trials::quick(const CasePtr& input) {
  const std::string key = key_of(*input);
  if (const auto found = known_.find(key); found != known_.end())
    return {input, input->answer(), found->second};
  if (!has_time()) throw OutOfTime();
  Trial trial = run(input, short_attempt(std::clamp(limit_.seconds / 30, 0.05, 0.2)));
  known_[key] = trial.outcome;
  return trial;
}

void Trials::allow(double seconds) {
  allowed_until_ = hangs_ ? std::min(all_runs, spent_ + seconds) : spent_ + seconds;
}

}  // namespace gridstep
