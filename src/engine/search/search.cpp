#include "engine/search/search.hpp"

#include <fmt/format.h>

#include <deque>
#include <set>

#include "core/unicode.hpp"
#include "engine/model/compare.hpp"
#include "engine/search/messages.hpp"

namespace gridstep {
namespace {

// Budgets, in runs. They bind only a solution that often has to be stopped.
constexpr int runs_to_diagnose = 50 * Trials::price_of_a_stop;
constexpr int runs_to_diagnose_a_hang = 20 * Trials::price_of_a_stop;
constexpr int runs_to_shrink = 40 * Trials::price_of_a_stop;
constexpr int runs_to_shrink_a_hang = 9 * Trials::price_of_a_stop;
constexpr int runs_to_sample = 30 * Trials::price_of_a_stop;
constexpr int plain_runs_to_sample = 40;
constexpr std::size_t largest_batch = 64;
// Of the inputs that are kept for other hash seeds.
constexpr std::size_t most_kept = 1000;
constexpr std::size_t most_kept_bytes = 4000;

/// Cases that are tried together.
struct Batch {
  std::vector<const PlannedCase*> planned;
  std::vector<CasePtr> inputs;

  void add(const PlannedCase& one, CasePtr input) {
    planned.push_back(&one);
    inputs.push_back(std::move(input));
  }
};

bool is_heavy(const PlannedCase& planned) { return planned.size > Size::small; }

/// A warm runner may be exact where a solution ends in one way, and not where it ends in another,
/// as in a rare branch that leaves its output in a buffer.
struct WayOfEnding {
  explicit WayOfEnding(const Outcome& outcome)
      : exit_line(outcome.exit_line),
        has_several_lines(outcome.output.find('\n') < outcome.output.size() - 1),
        ends_its_line(outcome.output.ends_with('\n')) {}
  auto operator<=>(const WayOfEnding&) const = default;

  int exit_line;
  bool has_several_lines;
  bool ends_its_line;
};

class Search {
 public:
  Search(const Problem& problem, const ProbeSeeds& probes, const RunBatch& run,
         const SearchOptions& options)
      : problem_(problem),
        probes_(probes),
        options_(options),
        trials_(run, options.limit),
        explorer_(problem, options.watch_solution, options.exploring_seed.value_or(0)) {}

  Finding run(const Plan& plan) {
    try_plan(plan);
    if (!finding_.counterexample && !problem_.has_rules()) explore();
    if (!finding_.counterexample) try_other_set_orders();
    if (finding_.counterexample) confirm(*finding_.counterexample);
    if (finding_.slowest_seconds > options_.limit.seconds && !options_.limit.is_strict) {
      finding_.warnings.push_back(say::late_answer(slowest_,
                                                   fmt::format("{:.1f}", finding_.slowest_seconds),
                                                   fmt::format("{:g}", options_.limit.seconds)));
    }
    if (finding_.chance != Chance::none)
      finding_.warnings.emplace_back(finding_.chance == Chance::set_order ? say::set_order_matters
                                                                          : say::output_varies);
    finding_.ran_plainly = trials_.runs_plainly();
    finding_.runs = trials_.runs();
    return finding_;
  }

 private:
  /// Batches start small, since most wrong solutions fail early. Cases in a blind spot of the
  /// judge's tests wait until the end, so that a failure which the judge would see is found first.
  void try_plan(const Plan& plan) {
    Batch due;
    Batch waiting;
    for (std::size_t at = 0; at < plan.size(); ++at) {
      const PlannedCase& planned = plan[at];
      const bool is_at_an_end = at == 0 || at + 1 == plan.size();
      CasePtr input = planned.make();
      const bool waits =
          input->blind_spot() != nullptr && !is_at_an_end && planned.size != Size::max;
      (waits ? waiting : due).add(planned, std::move(input));
      const bool is_full =
          is_at_an_end ||
          due.inputs.size() >= std::min<std::size_t>(finding_.cases, largest_batch) ||
          is_heavy(plan[at + 1]) != is_heavy(planned);
      if (is_full && !passes(std::exchange(due, {}), plan)) return;
    }
    passes(waiting, plan);
  }

  void explore() {
    while (options_.exploring_seed && !finding_.counterexample) {
      options_.progress(Stage::exploring, finding_.cases);
      const Plan& round = rounds_.emplace_back(explorer_.next_round());
      if (round.empty()) break;
      try_plan(round);
    }
    if (!finding_.counterexample) finding_.basis = explorer_.basis();
  }

  static void confirm(Counterexample& found) {
    const Trial& trial = found.shrunk.trial;
    if (trial.verdict() != Verdict::wrong_answer) return trial.input->confirm(std::nullopt);
    trial.input->confirm(trial.outcome.output);
    found.remark = trial.input->rule_on(trial.outcome.output).remark;
  }

  bool passes(const Batch& batch, const Plan& plan) {
    for (std::size_t at = 0; at < batch.inputs.size();) {
      int cases = finding_.cases;
      const auto show_progress = [&] {
        options_.progress(rounds_.empty() ? Stage::trying : Stage::exploring, ++cases);
      };
      const bool heavy = is_heavy(*batch.planned.back());
      for (const Trial& first :
           trials_.first(std::span(batch.inputs).subspan(at), heavy, show_progress)) {
        const PlannedCase& planned = *batch.planned[at++];
        const bool is_at_an_end = &planned == &plan.front() || &planned == &plan.back();
        if (!passes(planned, first, is_at_an_end && rounds_.empty())) return false;
      }
    }
    return true;
  }

  /// A warm runner is not quite a new process, so a pass is confirmed too with `also_fresh`, if it
  /// came late, or if it is the first to end in its way.
  bool passes(const PlannedCase& planned, const Trial& first, bool also_fresh) {
    ++finding_.cases;
    ++finding_.cases_by_size[planned.size];
    Shrunk result = first.failed() ? settle(first, planned.name) : Shrunk{first};
    also_fresh |= result.trial.outcome.cpu_seconds > options_.limit.seconds;
    also_fresh |= !result.trial.failed() && endings_.emplace(result.trial.outcome).second;
    if (also_fresh && !result.trial.outcome.was_fresh) {
      result.trial = trials_.confirm(first.input);
      if (result.trial.failed()) trials_.stop_warm();
    }
    if (result.trial.failed()) {
      explain(planned, first, result);
    } else {
      note_pass(planned, result.trial);
    }
    return !result.trial.failed();
  }

  void note_pass(const PlannedCase& planned, const Trial& pass) {
    if (!problem_.has_rules()) explorer_.note_pass(pass.input);
    if (pass.needed_tolerance) finding_.tolerance_needed = problem_.tolerance();
    if (pass.outcome.cpu_seconds > finding_.slowest_seconds) {
      finding_.slowest_seconds = pass.outcome.cpu_seconds;
      slowest_ = planned.name;
    }
    if (options_.hash_seeds.empty() || kept_.inputs.size() == most_kept) return;
    const bool is_light =
        options_.is_users_plan ? pass.input->text().size() <= most_kept_bytes : !is_heavy(planned);
    if (is_light || kept_.inputs.empty()) kept_.add(planned, pass.input);
  }

  void try_other_set_orders() {
    const std::optional<ChanceFailure> failure =
        failure_under_other_seeds(trials_, kept_.inputs, options_.hash_seeds);
    if (!failure) return;
    finding_.chance = failure->cause;
    const auto at = std::ranges::find(kept_.inputs, failure->trial.input) - kept_.inputs.begin();
    note_failure(*kept_.planned[at], {failure->trial});
  }

  void note_failure(const PlannedCase& planned, const Shrunk& failure) {
    finding_.verdict = failure.trial.verdict();
    finding_.counterexample = {failure, failure.trial.input->turns(), planned.name, {}};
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
    constexpr int tries_if_steady = 2;
    constexpr int tries_to_meet_chance_again = 200;
    const int most_tries = warm_is_steady ? tries_if_steady : tries_to_meet_chance_again;
    int tries = 0;
    for (; tries < most_tries; ++tries) {
      Trial again = trials_.repeat(fresh);
      if (!should_be_repeatable(again)) continue;
      finding_.chance = Chance::fails_sometimes;
      return again;
    }
    if (!warm_is_steady) finding_.warnings.push_back(say::failed_once(printable_line(name), tries));
    return fresh;
  }

  /// Shrinks first, so that the one long wait proves the input that is reported.
  Shrunk settle_time_limit(const Trial& suspected) {
    Shrunk small{suspected};
    if (!std::exchange(has_timed_out_, true)) {
      trials_.allow(runs_to_shrink_a_hang);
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

  void explain(const PlannedCase& planned, const Trial& first, const Shrunk& failure) {
    failure.trial.input->confirm(std::nullopt);
    if (!options_.explains) return note_failure(planned, failure);
    if (finding_.chance == Chance::none && should_be_repeatable(failure.trial))
      finding_.chance = chance_in(trials_, first, failure.trial, options_.hash_seeds);
    if (finding_.is_by_chance()) return note_failure(planned, failure);
    finding_.verdict = failure.trial.verdict();
    Counterexample found = diagnose_and_shrink(first, failure);
    if (found.shrunk.trial.verdict() != finding_.verdict) {
      // What failed in the warm runner does not in a fresh process.
      trials_.stop_warm();
      found = diagnose_and_shrink(first, failure);
    }
    found.found_on = planned.name;
    trials_.allow(runs_to_shrink_a_hang);
    found.first_wrong_turn = first_wrong_turn(trials_, found.shrunk.trial);
    finding_.counterexample = found;
    weigh(found.shrunk.trial, planned.size);
  }

  /// `first` is the run that failed first. A hang has been shrunk already.
  Counterexample diagnose_and_shrink(const Trial& first, const Shrunk& failure) {
    const CasePtr& input = first.input;
    // A loop that never ends may fill the memory, but only in the long run that confirms it.
    const bool hangs = finding_.verdict == Verdict::time_limit ||
                       (failure.trial.was_stopped() && first.verdict() == Verdict::time_limit);
    options_.progress(Stage::diagnosing, finding_.cases);
    trials_.allow(hangs ? runs_to_diagnose_a_hang : runs_to_diagnose);
    finding_.diagnoses = diagnose(problem_, probes_, trials_);

    options_.progress(Stage::shrinking, finding_.cases);
    trials_.allow(hangs ? runs_to_shrink_a_hang : runs_to_shrink);
    Counterexample found{failure};
    if (options_.is_users_plan && input->turns() > 0)
      found.input_first_wrong_turn =
          first_wrong_turn(trials_, {input, input->answer(), failure.trial.outcome});
    if (hangs) return found;
    found.shrunk = shrink_failure(trials_, best_start(failure.trial, found.input_first_wrong_turn));
    Trial& small = found.shrunk.trial;
    if (!small.outcome.was_fresh) small = trials_.confirm(small.input);
    return found;
  }

  /// `size` is that of the case on which the failure was found.
  void weigh(const Trial& failure, Size size) {
    // On a user's own problem, a right method may be slow on what we call small.
    bool is_small = size <= Size::small && problem_.has_rules();
    trials_.allow(runs_to_shrink_a_hang);
    for (const std::string_view text : problem_.samples) {
      const CasePtr sample = sample_case(problem_, text);
      is_small |= failure.input->weight() <= sample->weight();
      // A quick run is stopped early, so being stopped counts only where that is the failure.
      within_budget([&] {
        const Trial trial = trials_.quick(sample);
        finding_.fails_a_sample |=
            trial.failed() && (!trial.was_stopped() || failure.was_stopped());
      });
    }
    finding_.never_ends = is_small && failure.verdict() == Verdict::time_limit;
    const int runs = failure.was_stopped() ? runs_to_shrink_a_hang : runs_to_sample;
    trials_.allow(trials_.runs_plainly() ? plain_runs_to_sample : runs);
    finding_.trial_set = gather_trials(problem_, probes_, failure, trials_);
    if (finding_.diagnoses.mistakes.empty() && finding_.diagnoses.slips.empty())
      finding_.contrast = find_contrast(problem_, finding_.trial_set);
  }

  std::vector<Trial> failures_of_diagnosis() const {
    std::vector<Trial> failures;
    for (const Diagnosis& diagnosis : finding_.diagnoses.mistakes)
      failures.push_back(diagnosis.example);
    std::ranges::copy(finding_.diagnoses.failures, std::back_inserter(failures));
    return failures;
  }

  /// Failures that may be lighter than the one that was found.
  std::vector<Trial> other_starts(const Trial& failure, std::optional<int> users_wrong_turn) {
    if (users_wrong_turn) {
      const CasePtr cut = failure.input->with_turns(*users_wrong_turn);
      return cut ? trials_.first(std::array{cut}, true) : std::vector<Trial>();
    }
    return options_.is_users_plan ? std::vector<Trial>() : failures_of_diagnosis();
  }

  /// The lightest failure of the same kind that is known so far.
  Trial best_start(const Trial& failure, std::optional<int> users_wrong_turn) {
    std::vector<Trial> known = other_starts(failure, users_wrong_turn);
    known.push_back(failure);
    std::erase_if(known, [&](const Trial& trial) { return trial.verdict() != failure.verdict(); });
    return lightest(known);
  }

  const Problem& problem_;
  const ProbeSeeds& probes_;
  const SearchOptions& options_;
  Trials trials_;
  Explorer explorer_;
  std::deque<Plan> rounds_;
  Finding finding_;
  std::string slowest_;
  std::set<WayOfEnding> endings_;
  Batch kept_;
  bool has_timed_out_ = false;
};

}  // namespace

RunBatch as_judged(const Problem& problem, const RunBatch& run) {
  if (!problem.allowance.blank_end) return run;
  return [run](std::span<const Task> tasks, const TakeOutcome& take) {
    run(tasks, [&take](Outcome outcome) {
      outcome.output = without_blank_end(std::move(outcome.output));
      return take(std::move(outcome));
    });
  };
}

Finding search(const Problem& problem, const ProbeSeeds& probes, const Plan& plan,
               const RunBatch& run, const SearchOptions& options) {
  return Search(problem, probes, as_judged(problem, run), options).run(plan);
}

}  // namespace gridstep
