#include "engine/lines/tracing.hpp"

#include "engine/lines/messages.hpp"
#include "engine/model/compare.hpp"

namespace gridstep {
namespace {

/// How many inputs of each kind in Traces are taken from the trial_set.
struct Counts {
  std::size_t failing;
  std::size_t passing;
  std::size_t must_pass;
};

constexpr Counts counts_in_warm_runs{.failing = 30, .passing = 30, .must_pass = 150};
constexpr Counts counts_in_plain_runs{.failing = 8, .passing = 8, .must_pass = 20};
constexpr std::size_t most_stopped = 10;  // Each of those burns all its fuel.

/// Its fuel ends a run long before this does.
Attempt tracing_run(bool is_plain) {
  return {.fresh = is_plain, .cpu_seconds = 1, .own_seconds = 3};
}

}  // namespace

bool is_right(const Outcome& outcome, const Case& input) {
  return outcome.verdict == Verdict::passed &&
         input.rule_on(without_blank_end(outcome.output)).is_right;
}

std::vector<Traced> Tracer::trace_each(std::span<const Trial> trials, bool is_plain) const {
  constexpr int fuel = 1 << 18;
  std::vector<Task> tasks;
  for (const Trial& trial : trials)
    tasks.push_back({trial.input, tracing_run(is_plain), plain_setting(fuel)});
  std::vector<Traced> traced;
  auto next = trials.begin();
  run_(tasks, [&](const Outcome& outcome) {
    const Trial& trial = *next++;
    if (outcome.was_fresh != is_plain) return false;
    if (is_right(outcome, *trial.input) != trial.failed())
      traced.push_back({trial, footprints_in(outcome.errors)});
    return outcome.verdict != Verdict::time_limit;
  });
  return traced;
}

std::optional<Traces> Tracer::try_to_trace(const TrialSet& trial_set, bool is_plain) const {
  const Counts counts = is_plain ? counts_in_plain_runs : counts_in_warm_runs;
  const std::vector<Trial> failing =
      spread(trial_set.failing(), trial_set.shrunk.front().was_stopped()
                                      ? std::min(counts.failing, most_stopped)
                                      : counts.failing);
  std::vector<Trial> must_pass = spread(trial_set.passing(), counts.must_pass);
  const std::vector<Trial> passing = spread(must_pass, counts.passing);
  Traces traces{is_plain, trace_each(failing, is_plain), trace_each(passing, is_plain),
                std::move(must_pass)};
  // A solution that reads stray memory may differ on some, so three quarters are enough.
  const bool is_faithful =
      !traces.failing.empty() &&
      4 * (traces.failing.size() + traces.passing.size()) >= 3 * (failing.size() + passing.size());
  return is_faithful ? std::optional(std::move(traces)) : std::nullopt;
}

Traces Tracer::trace(const TrialSet& trial_set) const {
  std::optional<Traces> traces = try_to_trace(trial_set, is_plain_);
  if (!traces && !is_plain_) traces = try_to_trace(trial_set, true);
  if (!traces) throw Failure(say::copy_behaves_otherwise);
  return std::move(*traces);
}

const Node* Tracer::endless_loop(const CasePtr& input) const {
  const int fuel = listing_.syntax.is_python() ? 1 << 21 : 1 << 26;
  Footprints prints;
  run_(std::array{Task{input, tracing_run(is_plain_), plain_setting(fuel)}},
       [&](const Outcome& outcome) {
         if (!is_right(outcome, *input)) prints = footprints_in(outcome.errors);
         return true;
       });
  // A loop that ends sets its record early. The one that spins still raises its own at the end.
  const Node* spinning = nullptr;
  for (const auto& [statement, fuel_then] : prints.fuel_at_record) {
    if (statement >= listing_.places.size() || 4 * fuel_then < prints.fuel_used) continue;
    const Node& loop = listing_.places[statement].statement();
    // The loops around it have stopped counting, so the first in the text is the outermost that
    // goes on.
    if (loop.is_loop() && spinning == nullptr) spinning = &loop;
  }
  return spinning;
}

}  // namespace gridstep
