#include "engine/lines/mend.hpp"

#include <algorithm>
#include <cmath>

#include "engine/lines/messages.hpp"

namespace gridstep {
namespace {

/// The search is paid for in rough microseconds, which are worked out and never measured. So it
/// finds the same on every machine. Of the edits that mended real solutions, nine in ten were among
/// the first 800 that were tried, and nearly all among the first 1300.
struct Prices {
  double run;
  double plain_run;
  double fuel;
  double budget;
  std::size_t most_edits;  ///< A compiler's time grows faster than their number.
};

Prices prices_of(Dialect dialect) {
  switch (dialect) {
    case Dialect::python:
      return {.run = 300, .plain_run = 40e3, .fuel = 0.6, .budget = 1.3e6, .most_edits = 4000};
    case Dialect::java:
      return {.run = 3000, .plain_run = 60e3, .fuel = 0.05, .budget = 2.4e6, .most_edits = 800};
    case Dialect::javascript:
      return {.run = 2000, .plain_run = 50e3, .fuel = 0.05, .budget = 3e6, .most_edits = 1500};
    default:
      return {.run = 400, .plain_run = 1200, .fuel = 0.02, .budget = 0.7e6, .most_edits = 1300};
  }
}

/// Where each run needs a process, the search gets longer, and still tries only some hundred edits.
Prices prices_of(Dialect dialect, bool is_plain) {
  constexpr double budget_of_plain_runs = 15e6;
  Prices prices = prices_of(dialect);
  if (!is_plain) return prices;
  prices.budget = std::min(budget_of_plain_runs, prices.budget * prices.plain_run / prices.run);
  prices.run = prices.plain_run;
  return prices;
}

// The first tries of edits may go a little over the budget. The promising ones are then examined on
// many inputs, which may take the whole search to three times the budget.
constexpr double budgets_for_first_tries = 1.3;
constexpr double budgets_in_all = 3;
// An edit gets four times the fuel that the solution has needed, and on average burns half as much
// again as it.
constexpr int times_the_fuel_needed = 4;
constexpr double times_the_fuel_burnt = 1.5;
constexpr int least_fuel = 1000;
constexpr int least_fuel_without_a_pass = 20'000;
// An edit must mend a fifth of the failing inputs, and at least three.
constexpr int failures_for_each_mended = 5;
constexpr int fewest_mended = 3;
// Fuel ends nearly every run long before these do. They are for an edit that hangs in a library.
constexpr double seconds_for_a_first_try = 0.5;
constexpr double seconds_for_a_promising_edit = 2;
constexpr std::size_t warm_batch = 50;
constexpr std::size_t plain_batch = 20;
constexpr int most_at_a_site = 60;
constexpr std::size_t most_rivals = 3;

class Mender {
 public:
  Mender(const Listing& listing, const Traces& traces)
      : listing_(listing),
        is_plain_(traces.is_plain),
        prices_(prices_of(listing.syntax.dialect, is_plain_)),
        passing_trials_(traces.must_pass),
        failing_(traces.failing),
        passing_(traces.passing),
        edits_(edits_of(listing)) {
    for (std::size_t at = 0; at < listing.places.size(); ++at) numbers_[&listing.places[at]] = at;
    for (const Traced& one : passing_) most_fuel_ = std::max(most_fuel_, one.prints.fuel_used);
    // A failing run may have wandered for long, as a piece does that has left the board.
    const int ceiling =
        passing_.empty() ? std::numeric_limits<int>::max() : times_the_fuel_needed * most_fuel_;
    for (const Traced& one : failing_) {
      if (!one.trial.was_stopped())
        most_fuel_ = std::max(most_fuel_, std::min(ceiling, one.prints.fuel_used));
    }
    // A solution that always stops early shows nothing of what a right one needs.
    fuel_ = std::max(times_the_fuel_needed * most_fuel_,
                     passing_.empty() ? least_fuel_without_a_pass : least_fuel);
  }

  std::vector<Mend> run(const BuildCopy& build) {
    const std::vector<const Traced*> targets = choose_targets();
    build_switched(build, likeliest_edits(*targets.front()));
    for (const Traced* target : targets) {
      if (mends_.empty()) try_edits(*target);
    }
    std::vector<Mend> best = best_mends();
    if (best.empty() && is_plain_ && tried_ < reached_edits_)
      throw Failure(say::plain_runs_are_slow(tried_));
    return best;
  }

 private:
  bool reaches(const Traced& one, const Edit& edit) const {
    return edit.place->is_member() || one.prints.reached.contains(numbers_.at(edit.place));
  }

  double price_of(const Traced& one) const {
    return prices_.run +
           prices_.fuel * times_the_fuel_burnt * std::min(fuel_, one.prints.fuel_used);
  }

  /// A wrong answer comes from a whole game, so the right one needs about as much. An edit that
  /// hangs then costs in proportion to this input, and not to the largest.
  int fuel_for(const Traced& one) const {
    if (one.trial.verdict() != Verdict::wrong_answer || passing_.empty()) return fuel_;
    return std::min(fuel_, std::max(least_fuel, 2 * times_the_fuel_needed * one.prints.fuel_used));
  }

  /// Each edit is first tried on one failing input. A tiny one seldom shows two faults at once.
  std::vector<const Traced*> choose_targets() const {
    std::vector<const Traced*> targets{failing_.data()};
    if (failing_.size() > 2) targets.push_back(&failing_[failing_.size() / 2]);
    return targets;
  }

  /// From 0 to 1: how much more often failing inputs reach a statement than passing ones (Ochiai).
  double suspicion_of(const Edit& edit) const {
    const auto count = [&](const std::vector<Traced>& all) {
      return static_cast<double>(
          std::ranges::count_if(all, [&](const Traced& one) { return reaches(one, edit); }));
    };
    const double failed = count(failing_);
    return failed == 0 ? 0
                       : failed / std::sqrt(static_cast<double>(failing_.size()) *
                                            (failed + count(passing_)));
  }

  /// As many as the budget may reach.
  std::vector<const Edit*> likeliest_edits(const Traced& target) {
    constexpr double weight_of_suspicion = 10;
    std::map<const StatementPlace*, double> suspicions;
    std::multimap<double, const Edit*> sorted;
    for (const Edit& edit : edits_) {
      if (!suspicions.contains(edit.place)) suspicions[edit.place] = suspicion_of(edit);
      if (reaches(target, edit))
        sorted.emplace(edit.cost - weight_of_suspicion * suspicions[edit.place], &edit);
    }
    reached_edits_ = sorted.size();
    const std::size_t most =
        std::min(prices_.most_edits, static_cast<std::size_t>(prices_.budget / price_of(target)));
    std::vector<const Edit*> likeliest;
    // The edits of one site are nested in the copy, and parsers limit the depth.
    std::map<const Node*, int> at_site;
    for (const auto& [score, edit] : sorted) {
      const Change& change = edit->changes[0];
      if (likeliest.size() < most &&
          (change.how != Change::How::replace || ++at_site[change.site] <= most_at_a_site))
        likeliest.push_back(edit);
    }
    return likeliest;
  }

  /// Edits are made without knowing types, so some do not compile, and are dropped.
  void build_switched(const BuildCopy& build, std::vector<const Edit*> edits) {
    constexpr int most_builds = 6;
    for (int builds = 1;; ++builds) {
      copy_ = std::make_unique<SwitchedCopy>(listing_, std::move(edits));
      try {
        run_ = build(copy_->text());
        drop_inputs_that_the_copy_changes();
        if (may_mend_.empty()) throw Failure(say::copy_behaves_otherwise);
        return;
      } catch (const CopyRefused& refused) {
        edits = copy_->without_errors(refused.lines);
        if (edits.empty() || builds == most_builds) throw;
      }
    }
  }

  void drop_inputs_that_the_copy_changes() {
    std::vector<Task> tasks;
    for (const Traced& one : failing_)
      tasks.push_back(task_of(one.trial.input, plain_setting(fuel_)));
    for (const Trial& trial : passing_trials_)
      tasks.push_back(task_of(trial.input, plain_setting(fuel_)));
    std::size_t at = 0;
    run_(tasks, [&](const Outcome& outcome) {
      const CasePtr& input = tasks[at].input;
      const bool should_pass = at++ >= failing_.size();
      if (is_right(outcome, *input) == should_pass)
        (should_pass ? must_pass_ : may_mend_).push_back(input);
      return true;
    });
  }

  Task task_of(const CasePtr& input, std::string setting,
               double seconds = seconds_for_a_promising_edit) const {
    return {input,
            {.fresh = is_plain_, .cpu_seconds = seconds, .own_seconds = seconds},
            std::move(setting)};
  }

  /// Runs the tasks while `take`, which is told whether each was right, asks for more.
  void run_tasks(const std::vector<Task>& tasks, double price,
                 const std::function<bool(std::size_t, bool)>& take) {
    constexpr double price_of_a_stop = 2e5;
    std::size_t at = 0;
    run_(tasks, [&](const Outcome& outcome) {
      spent_ += outcome.verdict > Verdict::runtime_error ? price_of_a_stop : price;
      // A warm runner that has given up must be started again too.
      if (outcome.was_fresh && !is_plain_) spent_ += 2 * prices_.plain_run;
      const bool passed = is_right(outcome, *tasks[at].input);
      return take(at++, passed) && spent_ < budgets_in_all * prices_.budget;
    });
  }

  void try_edits(const Traced& target) {
    const std::size_t batch = is_plain_ ? plain_batch : warm_batch;
    if (std::ranges::count(may_mend_, target.trial.input) == 0) return;
    const std::size_t count = copy_->edits().size();
    // After an edit that mends all, one more batch looks for its rivals.
    std::size_t end = count;
    for (std::size_t first = 0; first < end && spent_ < budgets_for_first_tries * prices_.budget;
         first += batch) {
      std::vector<Task> tasks;
      for (std::size_t edit = first; edit < std::min(count, first + batch); ++edit)
        tasks.push_back(task_of(target.trial.input, copy_->setting(edit, fuel_for(target)),
                                seconds_for_a_first_try));
      std::vector<std::size_t> promising;
      run_tasks(tasks, price_of(target), [&](std::size_t at, bool passed) {
        tried_ = std::max(tried_, first + at + 1);
        if (passed) promising.push_back(first + at);
        return true;
      });
      for (const std::size_t edit : promising) examine(edit, target);
      if (std::ranges::any_of(mends_, &Mend::mends_all)) end = std::min(end, first + 2 * batch);
    }
  }

  std::vector<Task> tasks_of(std::size_t edit, std::span<const CasePtr> inputs) const {
    std::vector<Task> tasks;
    for (const CasePtr& input : inputs)
      tasks.push_back(task_of(input, copy_->setting(edit, fuel_)));
    return tasks;
  }

  /// An input that one edit breaks tends to expose others, so it moves to the front.
  bool breaks_none(std::size_t edit, std::size_t first, std::size_t end, double price) {
    end = std::min(end, must_pass_.size());
    std::size_t kept = std::min(first, end);
    run_tasks(tasks_of(edit, std::span(must_pass_).first(end).subspan(kept)), price,
              [&](std::size_t /*at*/, bool passed) {
                kept += passed ? 1 : 0;
                return passed;
              });
    const auto culprit = must_pass_.begin() + static_cast<std::ptrdiff_t>(kept);
    if (kept < end) std::rotate(must_pass_.begin(), culprit, culprit + 1);
    return kept == end;
  }

  /// How many failing inputs an edit must mend to be worth the rest of its runs.
  int fewest_to_mend(int line) const {
    const int failing = static_cast<int>(may_mend_.size());
    int fewest = std::max(std::min(fewest_mended, failing),
                          (failing + failures_for_each_mended - 1) / failures_for_each_mended);
    for (const Mend& mend : mends_) {
      const bool has_its_place = mend.lines[0].line == line || mends_.size() >= most_rivals;
      fewest = std::max(fewest, mend.mended + (has_its_place ? 1 : 0));
    }
    return fewest;
  }

  void examine(std::size_t edit, const Traced& target) {
    constexpr std::size_t quick_look = 12;
    const double price = price_of(target);
    const Edit& made = *copy_->edits()[edit];
    Mend mend{.lines = changed_lines(listing_.syntax, made),
              .how = made.changes.size() == 1 ? made.changes[0].how : Change::How::replace,
              .failing = static_cast<int>(may_mend_.size()),
              .passing = static_cast<int>(must_pass_.size())};
    if (mend.lines.empty()) return;
    const int fewest = fewest_to_mend(mend.lines[0].line);
    if (fewest > mend.failing || !breaks_none(edit, 0, quick_look, price)) return;
    int left = mend.failing;
    run_tasks(tasks_of(edit, may_mend_), price, [&](std::size_t /*at*/, bool passed) {
      mend.mended += passed ? 1 : 0;
      return mend.mended + --left >= fewest;
    });
    if (mend.mended >= fewest && breaks_none(edit, quick_look, must_pass_.size(), price))
      mends_.push_back(std::move(mend));
  }

  /// Of those that mend as many, a change of a line beats a new line, which may only make up for
  /// a wrong one further on.
  std::vector<Mend> best_mends() {
    std::ranges::stable_sort(mends_, {}, [](const Mend& mend) {
      return std::pair(-mend.mended, mend.how != Change::How::replace);
    });
    std::vector<Mend> best;
    std::set<int> lines;
    for (const Mend& mend : mends_) {
      if (best.size() < most_rivals && lines.insert(mend.lines[0].line).second)
        best.push_back(mend);
    }
    return best;
  }

  const Listing& listing_;
  bool is_plain_;
  Prices prices_;
  const std::vector<Trial>& passing_trials_;
  const std::vector<Traced>& failing_;
  const std::vector<Traced>& passing_;
  std::vector<Edit> edits_;
  std::map<const StatementPlace*, std::size_t> numbers_;
  int most_fuel_ = 0;
  int fuel_ = 0;
  std::unique_ptr<SwitchedCopy> copy_;
  RunBatch run_;
  std::vector<CasePtr> may_mend_;
  std::vector<CasePtr> must_pass_;
  std::vector<Mend> mends_;
  std::size_t reached_edits_ = 0;
  std::size_t tried_ = 0;
  double spent_ = 0;
};

}  // namespace

std::vector<Mend> find_mends(const Listing& listing, const Traces& traces, const BuildCopy& build) {
  return Mender(listing, traces).run(build);
}

}  // namespace gridstep
