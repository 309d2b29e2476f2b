#include "engine/lines/tracing.hpp"

#include "engine/search/compare.hpp"

namespace gridstep {

bool is_right(const Outcome& outcome, const Case& input) {
  return outcome.verdict == Verdict::passed &&
         same_output(without_blank_end(outcome.output), input.answer());
}

std::vector<Traced> Tracer::trace(std::span<const Trial> trials) const {
  constexpr int fuel = 1 << 18;
  std::vector<Task> tasks;
  for (const Trial& trial : trials)
    tasks.push_back({trial.input, {false, 1, 3}, plain_setting(fuel)});
  std::vector<Traced> traced;
  auto next = trials.begin();
  run_(tasks, [&](const Outcome& outcome) {
    const Trial& trial = *next++;
    if (is_right(outcome, *trial.input) != trial.failed())
      traced.push_back({&trial, footprints_in(outcome.errors)});
    return outcome.verdict != Verdict::time_limit;
  });
  return traced;
}

const Node* Tracer::endless_loop(const CasePtr& input) const {
  const int fuel = listing_.syntax.is_python() ? 1 << 21 : 1 << 26;
  Footprints prints;
  run_(std::array{Task{input, {false, 1, 3}, plain_setting(fuel)}}, [&](const Outcome& outcome) {
    if (outcome.verdict != Verdict::passed) prints = footprints_in(outcome.errors);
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
