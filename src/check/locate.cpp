// Finds the lines to point at, from a crash, the sanitizers, and experiments on copies.
#include "check/judge.hpp"

#include "check/messages.hpp"
#include "core/unicode.hpp"

namespace gridstep {
namespace {

using enum SuspectLine::Reason;

Message cause_of(const Crash& crash) { return shortened(printable_line(crash.cause), 200); }

/// Accepted solutions have undefined behaviour too, so in a pass it is only a warning.
void sanitize_pass(Runner& solution, const Plan& plan, Report& report) {
  constexpr std::size_t inputs_to_try = 24;
  Plan cases = spread(plan, inputs_to_try);
  cases.push_back(plan.back());
  for (const PlannedCase& planned : cases) {
    const std::optional<Crash> fault = solution.undefined_behaviour(planned.make());
    if (!fault || fault->line == 0) continue;
    report.finding.warnings.push_back(say::undefined_but_right(fault->line, cause_of(*fault)));
    return;
  }
}

/// Undefined behaviour explains a failure only if the passing inputs are mostly free of it.
void sanitize_failure(Runner& solution, const Trial& failure, Report& report) {
  constexpr std::size_t passes_to_try = 8;
  const std::optional<Crash> fault = solution.undefined_behaviour(failure.input);
  if (!fault || fault->line == 0) return;
  const auto has_it = [&](const Trial& trial) {
    const std::optional<Crash> other = solution.undefined_behaviour(trial.input);
    return other && other->line == fault->line;
  };
  if (std::ranges::count_if(spread(report.finding.sample.passing(), passes_to_try), has_it) > 4) {
    report.finding.warnings.push_back(say::undefined_but_right(fault->line, cause_of(*fault)));
  } else {
    report.lines.push_back(
        {is_undefined, fault->line, fault->code, say::undefined_here(cause_of(*fault))});
  }
}

void experiment(const Runner& solution, Report& report) {
  if (report.is_only_about_files) return;  // The advice names the line.
  const Submission* const submission = solution.submission();
  try {
    if (submission == nullptr) throw Failure(say::command_has_no_source);
    if (report.finding.is_by_chance()) throw Failure(say::chance_hides_the_line);
    const BuildCopy build = std::bind_front(&Runner::build_copy, &solution);
    experiment_on(*report.problem, submission->source, submission->dialect, report.finding, build,
                  report.lines);
  } catch (const Failure& failure) {
    report.finding.warnings.push_back(say::lines_not_searched(failure.message()));
  }
}

}  // namespace

void locate(Runner& solution, const Plan& plan, bool searches, Report& report) {
  if (const auto& crash = report.crash; crash && crash->line > 0) {
    const bool has_ended_it = report.finding.verdict == Verdict::runtime_error;
    report.lines.push_back(
        {crashes, crash->line, crash->code,
         (has_ended_it ? say::crashes_here : say::throws_here)(cause_of(*crash))});
  }
  if (!searches) return;
  const auto& found = report.finding.counterexample;
  if (!found) return sanitize_pass(solution, plan, report);
  if (!report.crash && !report.is_only_about_files)
    sanitize_failure(solution, found->shrunk.trial, report);
  experiment(solution, report);
  report.lines = likeliest_lines(std::move(report.lines));
}

}  // namespace gridstep
