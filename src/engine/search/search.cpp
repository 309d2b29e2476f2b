#include "engine/search/search.hpp"

#include <fmt/format.h>

#include "core/unicode.hpp"
#include "engine/search/messages.hpp"

namespace gridstep {
namespace {

// Seconds of the solution's time. They bind only a solution that hangs or is very slow.
constexpr double time_for_small_cases = 10;
constexpr double time_to_shrink_a_hang = 2;
constexpr double time_to_diagnose = 10;
constexpr double time_to_shrink = 8;
constexpr double time_to_repeat = 1;
constexpr double time_to_see_a_failure_again = 8;

/// Time and memory vary from run to run anyway. What a solution prints, and its crashes, must not.
bool should_be_repeatable(const Trial& failure) {
  return failure.verdict() == Verdict::wrong_answer || failure.verdict() == Verdict::runtime_error;
}

class Search {
 public:
  Search(const Problem& problem, const ProbeSeeds& probes, const RunSolution& run,
         const SearchOptions& options)
      : problem_(problem), probes_(probes), options_(options), trials_(run, options.limit) {}

  Finding run(const Plan& plan) {
    const int skipped = try_plan(plan);
    if (skipped > 0 && !finding_.counterexample)
      finding_.warnings.push_back(say::cases_skipped(skipped, plan.size()));
    if (finding_.slowest_seconds > options_.limit.seconds && !options_.limit.is_strict) {
      finding_.warnings.push_back(say::late_answer(slowest_,
                                                   fmt::format("{:.1f}", finding_.slowest_seconds),
                                                   fmt::format("{:g}", options_.limit.seconds)));
    }
    if (varies_ || finding_.is_by_chance) finding_.warnings.emplace_back(say::output_varies);
    finding_.runs = trials_.runs();
    return finding_;
  }

 private:
  /// Gives how many cases it skipped. Those in a blind spot of the judge's tests wait until the
  /// end, so that a failure which the judge would see is found first.
  int try_plan(const Plan& plan) {
    int skipped = 0;
    std::vector<std::pair<const PlannedCase*, CasePtr>> waiting;
    for (const PlannedCase& planned : plan) {
      const bool is_at_an_end = &planned == &plan.front() || &planned == &plan.back();
      if (should_skip(planned)) {
        ++skipped;
      } else if (const CasePtr input = planned.make();
                 input->blind_spot() != nullptr && !is_at_an_end && planned.size != Size::max) {
        waiting.emplace_back(&planned, input);
      } else if (!passes(planned, input, is_at_an_end)) {
        return skipped;
      }
    }
    trials_.allow(time_for_small_cases / 2);
    for (const auto& [planned, input] : waiting) {
      if (options_.may_skip && !trials_.has_time()) {
        ++skipped;
      } else if (!passes(*planned, input, false)) {
        break;
      }
    }
    return skipped;
  }

  /// Once time is short, one case of each larger size is still tried.
  bool should_skip(const PlannedCase& planned) const {
    return options_.may_skip && trials_.seconds_spent() > time_for_small_cases &&
           finding_.cases_by_size.contains(planned.size) &&
           (planned.size != Size::max || slow_on_small_);
  }

  /// A warm runner is not quite a new process, so with `also_fresh` a pass is confirmed too.
  bool passes(const PlannedCase& planned, const CasePtr& input, bool also_fresh) {
    options_.progress(Stage::trying, ++finding_.cases);
    ++finding_.cases_by_size[planned.size];
    const bool heavy = planned.size == Size::max;
    slow_on_small_ |= !heavy && trials_.seconds_spent() > time_for_small_cases;
    const Trial first = trials_.first(input, heavy);
    Shrunk result = first.failed() ? settle(first, planned.name) : Shrunk{first};
    if (also_fresh && !result.trial.outcome.was_fresh) {
      result.trial = trials_.confirm(first.input);
      if (result.trial.failed()) trials_.stop_warm();
    }
    if (result.trial.failed()) {
      explain(planned, first, result);
    } else if (result.trial.outcome.cpu_seconds > finding_.slowest_seconds) {
      finding_.slowest_seconds = result.trial.outcome.cpu_seconds;
      slowest_ = planned.name;
    }
    return !result.trial.failed();
  }

  /// Decides whether a suspected failure is one.
  Shrunk settle(const Trial& suspected, const std::string& name) {
    if (suspected.verdict() == Verdict::time_limit) return settle_time_limit(suspected);
    if (suspected.outcome.was_fresh) return {suspected};
    const Trial confirmed = trials_.confirm(suspected.input);
    if (confirmed.failed()) return {confirmed};
    trials_.distrust_warm();
    return {should_be_repeatable(suspected) ? settle_disagreement(suspected, confirmed, name)
                                            : confirmed};
  }

  /// The warm runner failed and a fresh process passed. Either the runner is at fault, and then it
  /// fails each time, or the solution fails by chance, and then it will in a fresh process too.
  Trial settle_disagreement(const Trial& warm, const Trial& fresh, const std::string& name) {
    const bool warm_is_steady = trials_.repeat(warm).failed() && trials_.repeat(warm).failed();
    const int most_tries = warm_is_steady ? 2 : 200;
    const double deadline = trials_.seconds_spent() + time_to_see_a_failure_again;
    int tries = 0;
    for (; tries < most_tries && trials_.seconds_spent() < deadline; ++tries) {
      Trial again = trials_.repeat(fresh);
      finding_.is_by_chance = should_be_repeatable(again);
      if (finding_.is_by_chance) return again;
    }
    if (!warm_is_steady) finding_.warnings.push_back(say::failed_once(printable_line(name), tries));
    return fresh;
  }

  /// Runs a failure a few more times, and notes whether it always fails, and in the same way.
  void look_for_chance(const Trial& failure) {
    constexpr int most_tries = 3;
    const double deadline = trials_.seconds_spent() + time_to_repeat;
    for (int tries = 0;
         tries < most_tries && !finding_.is_by_chance && trials_.seconds_spent() < deadline;
         ++tries) {
      const Trial again = trials_.repeat(failure);
      finding_.is_by_chance = !again.failed();
      varies_ |= should_be_repeatable(again) && !again.outcome.is_like(failure.outcome);
    }
  }

  /// Shrinks first, so that the one long wait proves the input that is reported.
  Shrunk settle_time_limit(const Trial& suspected) {
    Shrunk small{suspected};
    if (!std::exchange(has_timed_out_, true)) {
      trials_.allow(time_to_shrink_a_hang);
      small = shrink_failure(trials_, suspected);
    }
    options_.progress(Stage::waiting, finding_.cases);
    if (small.trial.input != suspected.input) {
      small.trial = trials_.confirm(small.trial.input);
      const bool counts = small.trial.verdict() == Verdict::time_limit || !options_.is_users_plan;
      if (small.trial.failed() && counts) return small;
    }
    return {trials_.confirm(suspected.input), small.runs};
  }

  void explain(const PlannedCase& planned, const Trial& first, Shrunk failure) {
    finding_.verdict = failure.trial.verdict();
    const bool hangs = finding_.verdict == Verdict::time_limit;
    if (hangs) trials_.expect_hangs();
    if (should_be_repeatable(failure.trial))
      look_for_chance(should_be_repeatable(first) ? first : failure.trial);
    if (finding_.is_by_chance) {
      finding_.counterexample = {failure, failure.trial.input->turns(), planned.name, {}};
      return;
    }
    options_.progress(Stage::diagnosing, finding_.cases);
    trials_.allow(hangs ? time_to_diagnose / 2 : time_to_diagnose);
    finding_.diagnoses = diagnose(problem_, probes_, trials_);

    options_.progress(Stage::shrinking, finding_.cases);
    trials_.allow(hangs ? time_to_shrink_a_hang : time_to_shrink);
    Counterexample found{{}, 0, planned.name, {}};
    if (options_.is_users_plan && first.input->turns() > 0)
      found.input_first_wrong_turn =
          first_wrong_turn(trials_, {first.input, first.expected, failure.trial.outcome});
    found.shrunk =
        hangs ? std::move(failure) : shrink_confirmed(failure.trial, found.input_first_wrong_turn);
    trials_.allow(time_to_shrink_a_hang);
    found.first_wrong_turn = first_wrong_turn(trials_, found.shrunk.trial);
    finding_.counterexample = std::move(found);
  }

  /// The lightest failure of the same kind that is known so far.
  Trial best_start(const Trial& failure, std::optional<int> users_wrong_turn) {
    std::vector<Trial> known;
    if (users_wrong_turn) {
      known.push_back(trials_.first(failure.input->with_turns(*users_wrong_turn), true));
    } else if (!options_.is_users_plan) {
      for (const Diagnosis& diagnosis : finding_.diagnoses.mistakes)
        known.push_back(diagnosis.example);
      known.insert(known.end(), finding_.diagnoses.failures.begin(),
                   finding_.diagnoses.failures.end());
    }
    known.push_back(failure);
    std::erase_if(known, [&](const Trial& trial) { return trial.verdict() != failure.verdict(); });
    return lightest(known);
  }

  Shrunk shrink_confirmed(const Trial& failure, std::optional<int> users_wrong_turn) {
    Shrunk small = shrink_failure(trials_, best_start(failure, users_wrong_turn));
    if (small.trial.outcome.was_fresh) return small;
    small.trial = trials_.confirm(small.trial.input);
    if (small.trial.verdict() == failure.verdict()) return small;
    varies_ = true;
    return {failure, small.runs};
  }

  const Problem& problem_;
  const ProbeSeeds& probes_;
  const SearchOptions& options_;
  Trials trials_;
  Finding finding_;
  std::string slowest_;
  bool varies_ = false;
  bool has_timed_out_ = false;
  bool slow_on_small_ = false;
};

}  // namespace

Finding search(const Problem& problem, const ProbeSeeds& probes, const Plan& plan,
               const RunSolution& run, const SearchOptions& options) {
  const RunSolution forgiving = [&run](const Case& input, const Attempt& attempt) {
    Outcome outcome = run(input, attempt);
    std::string& output = outcome.output;
    const std::size_t last_end = output.find('\n', output.find_last_not_of(" \r\n") + 1);
    if (last_end != std::string::npos) output.resize(last_end + 1);
    return outcome;
  };
  return Search(problem, probes, problem.allowance.blank_end ? forgiving : run, options).run(plan);
}

}  // namespace gridstep
