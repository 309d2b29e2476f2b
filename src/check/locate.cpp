// Finds the lines to point at, from a crash, the sanitizers, and experiments on copies.
#include "check/steps.hpp"

#include "check/messages.hpp"
#include "core/unicode.hpp"

namespace gridstep {
namespace {

using enum SuspectLine::Reason;

Message cause_of(const Crash& crash) {
  constexpr std::size_t longest = 200;
  return shortened(printable_line(crash.cause), longest);
}

/// Accepted solutions have undefined behaviour too, so in a pass it is only a warning.
void sanitize_pass(Solution& solution, const Plan& plan, Evidence& evidence) {
  constexpr std::size_t inputs_to_try = 24;
  Plan cases = spread(plan, inputs_to_try);
  cases.push_back(plan.back());
  for (const PlannedCase& planned : cases) {
    const std::optional<Crash> fault = solution.undefined_behaviour(planned.make());
    if (!fault || fault->line == 0) continue;
    evidence.warnings.push_back(say::undefined_but_right(fault->line, cause_of(*fault)));
    return;
  }
}

/// Undefined behaviour explains a failure only if the passing inputs are mostly free of it.
void sanitize_failure(Solution& solution, const Trial& failure, Evidence& evidence) {
  constexpr std::size_t passes_to_try = 8;
  const std::optional<Crash> fault = solution.undefined_behaviour(failure.input);
  if (!fault || fault->line == 0) return;
  const auto has_it = [&](const Trial& trial) {
    const std::optional<Crash> other = solution.undefined_behaviour(trial.input);
    return other && other->line == fault->line;
  };
  if (std::ranges::count_if(spread(evidence.search.trial_set.passing(), passes_to_try), has_it) >
      std::ptrdiff_t{passes_to_try / 2}) {
    evidence.warnings.push_back(say::undefined_but_right(fault->line, cause_of(*fault)));
  } else {
    evidence.lines.push_back(
        {is_undefined, fault->line, fault->code, say::undefined_here(cause_of(*fault))});
  }
}

void experiment(const Solution& solution, Evidence& evidence) {
  if (evidence.fails_for_a_file) return;  // The hint names the line.
  const Submission& submission = solution.submission();
  try {
    if (submission.is_a_command) throw Failure(say::command_has_no_source);
    if (evidence.search.is_by_chance()) throw Failure(say::chance_hides_the_line);
    const BuildCopy build = std::bind_front(&Solution::build_copy, &solution);
    experiment_on(*evidence.problem, submission.source, submission.dialect, evidence.search, build,
                  evidence.lines);
  } catch (const Failure& failure) {
    evidence.warnings.push_back(say::lines_not_searched(failure.message()));
  }
}

}  // namespace

void locate(Solution& solution, const CheckRequest& request, Evidence& evidence) {
  if (const auto& crash = evidence.crash; crash && crash->line > 0) {
    const bool has_ended_it = evidence.search.verdict == Verdict::runtime_error;
    evidence.lines.push_back(
        {crashes, crash->line, crash->code,
         (has_ended_it ? say::crashes_here : say::throws_here)(cause_of(*crash))});
  }
  if (!request.searches_lines) return;
  const auto& found = evidence.search.counterexample;
  if (!found) return sanitize_pass(solution, request.plan, evidence);
  if (!evidence.crash && !evidence.fails_for_a_file)
    sanitize_failure(solution, found->shrunk.trial, evidence);
  experiment(solution, evidence);
}

}  // namespace gridstep
