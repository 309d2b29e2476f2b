#include "check/recheck.hpp"

namespace gridstep {
namespace {

using enum Recheck::Result;

constexpr std::size_t batch_size = 64;
/// By then an edit that breaks inputs has nearly always shown it.
constexpr int enough_failures = 60;
constexpr int stops_allowed = 4;
constexpr std::size_t failures_to_try = 30;
/// Another fault may spoil some of a mistake's probes.
constexpr std::size_t least_percent_cured = 70;

class Rechecker {
 public:
  Rechecker(Solution& original, Solution& mended, const Problem& problem, TimeLimit limit)
      : before_(runs_of(original, problem), limit), after_(runs_of(mended, problem), limit) {}

  Recheck::Result try_plan(const Plan& plan, const std::vector<Trial>& failures) {
    for (Trials* trials : {&before_, &after_})
      trials->allow(static_cast<int>(plan.size()) + stops_allowed * Trials::price_of_a_stop);
    const auto heavy =
        std::ranges::find_if(plan, [](const PlannedCase& one) { return one.size > Size::small; });
    const bool is_done = within_budget([&] { try_light({plan.begin(), heavy}); });
    if (has_broken_one_) return breaks;
    if (!is_done || failures_ > 0) return still_fails;
    std::vector<CasePtr> inputs = inputs_of(std::span(heavy, plan.end()));
    std::ranges::transform(failures, std::back_inserter(inputs), &Trial::input);
    for (std::span<const CasePtr> left = inputs; !left.empty();) {
      const std::vector<Trial> tried = after_.first(left, true);
      if (tried.back().failed() && counts(tried.back()))
        return has_broken_one_ ? breaks : still_fails;
      left = left.subspan(tried.size());
    }
    return after_.confirm(failures.front().input).failed() ? still_fails : passes;
  }

  bool was_stopped() const { return was_stopped_; }

  bool cures(const Diagnosis& diagnosis) {
    const std::vector<CasePtr>& probes = diagnosis.failing_probes;
    after_.allow(static_cast<int>(probes.size()) + 2 * Trials::price_of_a_stop);
    std::size_t passed = 0;
    within_budget([&] {
      after_.prepare(probes);
      for (const CasePtr& probe : probes) passed += after_.quick(probe).failed() ? 0 : 1;
    });
    return passed > 0 && 100 * passed >= least_percent_cured * probes.size();
  }

 private:
  static RunBatch runs_of(Solution& solution, const Problem& problem) {
    return as_judged(problem, std::bind_front(&Solution::run_batch, &solution));
  }

  static std::vector<CasePtr> inputs_of(std::span<const PlannedCase> planned) {
    std::vector<CasePtr> inputs;
    for (const PlannedCase& one : planned) inputs.push_back(one.make());
    return inputs;
  }

  /// Whether this failure of the mended solution stands. A time-out where the original is right
  /// may be the machine's, so only that gets the long wait of a run with the full time.
  bool counts(const Trial& failure) {
    const bool was_right = !before_.first(std::array{failure.input}, true).back().failed();
    if (was_right && failure.verdict() == Verdict::time_limit &&
        !after_.confirm(failure.input).failed())
      return false;
    ++failures_;
    has_broken_one_ |= was_right;
    was_stopped_ |= failure.was_stopped();
    return true;
  }

  bool has_seen_enough() const {
    return failures_ >= enough_failures || has_broken_one_ || was_stopped_;
  }

  void try_light(std::span<const PlannedCase> planned) {
    while (!planned.empty() && !has_seen_enough()) {
      const std::vector<CasePtr> inputs =
          inputs_of(planned.first(std::min(batch_size, planned.size())));
      planned = planned.subspan(inputs.size());
      after_.prepare(inputs);
      for (const CasePtr& input : inputs) {
        if (!has_seen_enough()) try_light(input);
      }
    }
  }

  /// A quick run is stopped early, so a slow solution gets a longer try before that counts.
  void try_light(const CasePtr& input) {
    Trial trial = after_.quick(input);
    if (trial.verdict() == Verdict::time_limit)
      trial = after_.first(std::array{input}, true).back();
    if (!trial.failed()) return;
    if (before_.quick(input).failed()) {
      ++failures_;
      was_stopped_ = trial.was_stopped();
    } else {
      counts(trial);
    }
  }

  Trials before_;
  Trials after_;
  int failures_ = 0;
  bool has_broken_one_ = false;
  bool was_stopped_ = false;
};

}  // namespace

Recheck recheck(Solution& original, Solution& mended, const Mend& mend, const Plan& plan,
                const Evidence& evidence, TimeLimit limit) {
  Rechecker rechecker(original, mended, *evidence.problem, limit);
  const std::vector<Trial> failures = spread(evidence.search.trial_set.failing(), failures_to_try);
  Recheck done{.mend = mend,
               .result = rechecker.try_plan(plan, failures),
               .was_stopped = rechecker.was_stopped(),
               .inputs = static_cast<int>(plan.size()),
               .failures = static_cast<int>(failures.size())};
  if (done.result != still_fails) return done;
  for (const Diagnosis& diagnosis : evidence.search.diagnoses.mistakes) {
    if (rechecker.cures(diagnosis)) done.cured.insert(diagnosis.id);
  }
  return done;
}

}  // namespace gridstep
