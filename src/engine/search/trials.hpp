#pragma once

#include <exception>
#include <unordered_map>

#include "engine/model/outcome.hpp"

namespace gridstep {

/// One input, and what the solution made of it.
struct Trial {
  CasePtr input;
  std::string expected;
  Outcome outcome;
  bool needed_tolerance = false;

  Verdict verdict() const { return outcome.verdict; }
  bool failed() const { return verdict() != Verdict::passed; }
  /// It ran out of time, memory or room for its output.
  bool was_stopped() const { return verdict() > Verdict::runtime_error; }
};

struct TimeLimit {
  double seconds;
  /// The user's limit is taken as given. With the default, a late right answer passes.
  bool is_strict;
};

/// Calls `action`, and says whether it came to its end.
template <typename Action>
bool within_budget(Action action) {
  try {
    action();
  } catch (const OutOfRuns&) {
    return false;
  }
  return true;
}

/// The first of those with the lightest input. There must be one.
Trial lightest(const std::vector<Trial>& trials);

/// Runs the solution, compares, counts, and decides how long each run may take. Budgets are in
/// runs, so a slow solution or a busy machine changes how long a check takes, and not what it
/// finds.
class Trials {
 public:
  /// A run that has to be stopped costs this many of a budget. That is how the check of a hang ends
  /// within 30 seconds, with only `confirm` waiting for the full time.
  static constexpr int price_of_a_stop = 40;

  Trials(RunBatch run, TimeLimit limit) : run_(std::move(run)), limit_(limit) {}

  /// First tries, up to the first failure, which is only a suspicion. `on_each` follows each try.
  std::vector<Trial> first(
      std::span<const CasePtr> inputs, bool heavy, const std::function<void()>& on_each = [] {});
  /// In a fresh process, with the full time.
  Trial confirm(const CasePtr& input);
  /// The first of these light inputs that fails in a fresh process, under that hash seed.
  std::optional<Trial> failure_under(std::uint32_t hash_seed, std::span<const CasePtr> inputs);
  /// Another run like that of `earlier`, to see whether it does the same.
  Trial repeat(const Trial& earlier, std::uint32_t hash_seed = 0);
  /// For exploring: remembered, and stopped as soon as it is much slower than usual.
  Trial quick(const CasePtr& input);
  /// Runs as one batch what `quick` will be asked for.
  void prepare(std::span<const CasePtr> inputs);

  /// Lets `quick` make this many runs from now on.
  void allow(int runs) { budget_ = runs; }
  /// A warm runner failed where a fresh process passed. After a few, it is not used again.
  void distrust_warm() { ++false_alarms_; }
  /// A warm runner has misled us, so nothing that it said can be used.
  void stop_warm();

  /// Whether each run takes a new process by now.
  bool runs_plainly() const;
  bool has_budget() const { return budget_ > 0; }
  int runs() const { return runs_; }

 private:
  void run(std::span<const CasePtr> inputs, const Attempt& attempt,
           const std::function<bool(Trial)>& take);
  Trial run(const CasePtr& input, const Attempt& attempt);
  Attempt short_attempt(double seconds) const;
  Attempt full_attempt(std::uint32_t hash_seed = 0) const;
  double full_seconds() const;

  RunBatch run_;
  TimeLimit limit_;
  std::unordered_map<std::string, Outcome> known_;  // By the fingerprint of the input.
  int runs_ = 0;
  int budget_ = 0;
  int false_alarms_ = 0;
  int warm_runs_ = 0;
  int fallbacks_ = 0;  // Runs that were asked of a warm runner, and took a new process.
  double usual_seconds_ = 0;
  std::optional<double> quickest_seconds_;  // Of a run that ended: no run can be expected in less.
};

}  // namespace gridstep
