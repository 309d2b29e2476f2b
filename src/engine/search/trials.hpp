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

  Verdict verdict() const { return outcome.verdict; }
  bool failed() const { return verdict() != Verdict::passed; }
};

struct TimeLimit {
  double seconds;
  /// The user's limit is taken as given. With the default, a late right answer passes.
  bool is_strict;
};

/// Thrown by `Trials::quick`. Whoever explores catches it, and makes do with what it has.
struct OutOfTime : std::exception {};

/// Calls `action`, and says whether it came to its end.
template <typename Action>
bool in_time(Action action) {
  try {
    action();
  } catch (const OutOfTime&) {
    return false;
  }
  return true;
}

/// The first of those with the lightest input. There must be one.
Trial lightest(const std::vector<Trial>& trials);

/// Runs the solution, compares, counts, and decides how long each run may take. Only `confirm`
/// waits for the full time, which is how the check of a hang ends within 30 seconds.
class Trials {
 public:
  Trials(RunSolution run, TimeLimit limit) : run_(std::move(run)), limit_(limit) {}

  /// A first try. Its failure is only a suspicion.
  Trial first(const CasePtr& input, bool heavy);
  /// In a fresh process, with the full time.
  Trial confirm(const CasePtr& input);
  /// Another run like that of `earlier`, to see whether it does the same.
  Trial repeat(const Trial& earlier);
  /// For exploring: remembered, and stopped as soon as it is much slower than usual.
  Trial quick(const CasePtr& input);

  /// Lets `quick` runs take this long from now on.
  void allow(double seconds);
  /// From now on the whole check must end in time, however slow the solution was before.
  void expect_hangs() { hangs_ = true; }
  /// A warm runner failed where a fresh process passed. After a few, it is not used again.
  void distrust_warm() { ++false_alarms_; }
  /// A warm runner passed where a fresh process failed, so nothing that it said can be used.
  void stop_warm();

  bool has_time() const { return spent_ < allowed_until_; }
  int runs() const { return runs_; }
  double seconds_spent() const { return spent_; }

 private:
  Trial run(const CasePtr& input, const Attempt& attempt);
  Attempt short_attempt(double seconds) const;
  double full_seconds() const;

  RunSolution run_;
  TimeLimit limit_;
  std::unordered_map<std::string, Outcome> known_;  // By the fingerprint of the input.
  int runs_ = 0;
  int false_alarms_ = 0;
  bool hangs_ = false;
  double usual_seconds_ = 0;
  std::optional<double> quickest_seconds_;  // Of a run that ended: no run can be expected in less.
  double spent_ = 0;
  double allowed_until_ = 0;
};

}  // namespace gridstep
