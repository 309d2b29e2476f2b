#include "browser/unset_values.hpp"

#include "browser/limits.hpp"
#include "browser/messages.hpp"
#include "check/warnings.hpp"
#include "engine/lines/tracing.hpp"
#include "view/report/messages.hpp"

namespace gridstep::browser {
namespace {

/// The build with leftovers is not optimised, so it may run out of time or stack for that alone.
/// The leftovers are the cause only if an unoptimised build with zeros is right, and well within
/// the time.
bool is_quick_with_zeros(const Solution& solution, const CasePtr& input) {
  constexpr double quick_seconds = brief_plain_run_of_a_copy.cpu_seconds / 4;
  const Task task{input, brief_plain_run_of_a_copy};
  bool is_quick = false;
  solution.build_copy(solution.submission().source)({&task, 1}, [&](const Outcome& outcome) {
    is_quick = is_right(outcome, *input) && outcome.own_seconds < quick_seconds;
    return true;
  });
  return is_quick;
}

bool fails_with_leftovers(Solution& solution, const Plan& plan) {
  // The plan starts with its small inputs, so a slow solution still gets the most telling ones.
  constexpr double most_seconds = 3;
  double seconds_left = most_seconds;
  for (const PlannedCase& planned : plan) {
    const CasePtr input = planned.make();
    const std::optional<Outcome> outcome = solution.run_sanitized(input->program_input());
    if (!outcome) return false;
    if (outcome->verdict != Verdict::passed) return is_quick_with_zeros(solution, input);
    if (!is_right(*outcome, *input)) return true;
    seconds_left -= outcome->own_seconds;
    if (seconds_left < 0) break;
  }
  return false;
}

bool passes_with_leftovers(Solution& solution, const Evidence& evidence, const Case& input) {
  // A mistake about a rule is one on any machine, and that spares a build.
  if (evidence.series_failure ||
      std::ranges::any_of(evidence.search.diagnoses.mistakes, &Diagnosis::is_proven))
    return false;
  const std::optional<Outcome> outcome = solution.run_sanitized(input.program_input());
  return outcome && is_right(*outcome, input);
}

Message reason_for(const Solution& solution) {
  Message reason = say::reads_unset_value + (" " + Message(say::mend_it_first));
  for (const CompilersWarning& warning :
       warnings_in(solution.facts().log, solution.submission().file)) {
    if (warning.kind == CompilersWarning::Kind::unset_value)
      return reason + " " + say::warning_label + warning.text;
  }
  return reason;
}

}  // namespace

void require_same_with_leftovers(Solution& solution, const Plan& plan, const Evidence& evidence) {
  if (!solution.submission().is_compiled() || evidence.search.is_by_chance()) return;
  if (const auto& found = evidence.search.counterexample) {
    if (passes_with_leftovers(solution, evidence, *found->shrunk.trial.input))
      throw BrowserLimit(reason_for(solution));
  } else if (fails_with_leftovers(solution, plan)) {
    throw BrowserLimit(say::right_here + (" " + reason_for(solution)));
  }
}

}  // namespace gridstep::browser
