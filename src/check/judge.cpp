// A solution first runs as on the strictest judge, where it can neither find a file nor make one.
// Many read input.txt only if it is there, or write output.txt only if they can, and those must not
// be tempted. One that fails for want of files is then checked again in a scratch folder.
#include "check/judge.hpp"

#include "check/messages.hpp"
#include "check/set_order.hpp"
#include "engine/lines/meter.hpp"
#include "engine/model/compare.hpp"

namespace gridstep {
namespace {

/// The folder that changes what the solution does, and does so twice, which rules out chance.
Folder folder_that_it_needs(Runner& solution, const Trial& failure) {
  const bool crashed = failure.verdict() == Verdict::runtime_error;
  if (!crashed && failure.outcome.read_input) return Folder::locked;
  const auto run_in = [&](Folder folder) {
    solution.move_to(folder);
    return solution.run_on_text(failure.input->program_input(), {true, 1, 2});
  };
  const Outcome with_input = run_in(Folder::scratch_with_input);
  const Verdict ending =
      failure.verdict() == Verdict::wrong_answer ? Verdict::passed : failure.verdict();
  if (with_input.verdict == ending && with_input.output == failure.outcome.output && !crashed)
    return Folder::locked;
  const Outcome empty = run_in(Folder::scratch);
  // Two crashes differ if only one comes after the input was read.
  const auto is_same = [](const Outcome& a, const Outcome& b) {
    return a.is_like(b) && a.errors == b.errors;
  };
  if (!failure.outcome.read_input && !is_same(with_input, empty) &&
      is_same(empty, run_in(Folder::scratch)) &&
      with_input.is_like(run_in(Folder::scratch_with_input)))
    return Folder::scratch_with_input;
  const bool needs_to_write = crashed && empty.verdict == Verdict::passed &&
                              run_in(Folder::locked).verdict == Verdict::runtime_error;
  return needs_to_write ? Folder::scratch : Folder::locked;
}

Hint opens_a_file(std::optional<int> line) {
  return {"opens-a-file", line ? say::line_opens_a_file(*line) : say::reads_input_file};
}

void search_again_with_files(Runner& solution, const std::function<Finding()>& search,
                             Folder folder, Report& report) {
  Finding with_files = search();
  with_files.runs += report.finding.runs;
  if (folder == Folder::scratch) {
    with_files.warnings.emplace_back(say::writes_files);
  } else if (report.problem->allowance.input_file) {
    with_files.warnings.emplace_back(say::input_file_is_accepted);
  } else {
    report.advice.push_back(opens_a_file(solution.line_that_opens_a_file(FileName::input_txt)));
    if (!with_files.counterexample) {
      report.finding.warnings.push_back(say::right_but_for_the_file(with_files.cases));
      report.is_only_about_files = true;
      solution.move_to(Folder::locked);
      return;
    }
  }
  report.finding = std::move(with_files);
}

/// For a file other than input.txt. Its line may be dead code, so it is blamed only where the
/// solution crashes on that very line, or fails everywhere and never reads or never prints.
void look_for_other_files(const Runner& solution, const Trial& failure, Report& report) {
  const std::optional<int> line = solution.line_that_opens_a_file(FileName::other);
  if (!line || !report.finding.diagnoses.fails_everywhere) return;
  const bool has_read = failure.outcome.read_input || solution.names_standard_input();
  const bool is_to_blame = report.crash && report.crash->line > 0 && has_read
                               ? report.crash->line == *line
                               : !has_read || failure.outcome.output.empty();
  if (!is_to_blame) return;
  report.advice.push_back(opens_a_file(line));
  report.is_only_about_files = true;
}

/// Samsung's own site puts a count of tests first, and wants "#1" before each answer.
void look_for_test_count(Runner& solution, const Trial& failure, Report& report) {
  if (!report.finding.diagnoses.fails_everywhere || report.problem->signature) return;
  const auto is_numbered = [](const Outcome& outcome) { return outcome.output.starts_with("#1"); };
  const CasePtr sample = sample_case(*report.problem, report.problem->samples.front());
  const Outcome counted = solution.run_on_text("1\n" + sample->program_input(), {true, 1, 2});
  const bool is_mended =
      same_output(counted.output, sample->answer()) && report.finding.fails_a_sample;
  const bool reads_a_count = is_numbered(counted) && !is_numbered(failure.outcome);
  if (counted.verdict == Verdict::passed && (is_mended || reads_a_count))
    report.advice.push_back({"test-count", say::reads_test_count});
  if (is_numbered(counted) || is_numbered(failure.outcome))
    report.advice.push_back({"test-number", say::prints_test_number});
}

}  // namespace

void record_refusal(const CompileError& error, Report& report) {
  report.finding.verdict = Verdict::compile_error;
  report.compiler_text = error.message();
  report.advice = error.hints;
}

void judge(Runner& solution, const ProbeSeeds& probes, const Plan& plan, SearchOptions options,
           Report& report) {
  const Submission* const submission = solution.submission();
  if (submission == nullptr || !may_hash_text(*submission)) options.hash_seeds.clear();
  if (submission != nullptr) {
    options.watch_solution = [&] {
      return start_meter(solution.file(), submission->source, submission->dialect,
                         std::bind_front(&Runner::build_copy, &solution));
    };
  }
  const RunBatch run = std::bind_front(&Runner::run_batch, &solution);
  const auto search = [&] { return gridstep::search(*report.problem, probes, plan, run, options); };
  report.seconds_allowed = options.limit.seconds;
  report.finding = search();
  const auto& found = report.finding.counterexample;
  const Folder folder = found && !report.finding.is_by_chance()
                            ? folder_that_it_needs(solution, found->shrunk.trial)
                            : Folder::locked;
  solution.move_to(folder);
  if (folder != Folder::locked) search_again_with_files(solution, search, folder, report);
  std::ranges::copy(solution.warnings(), std::back_inserter(report.finding.warnings));
  if (!found) return;

  const Trial& failure = found->shrunk.trial;
  report.crash = solution.explain_crash(failure.input->program_input(), failure.outcome);
  if (report.advice.empty()) look_for_other_files(solution, failure, report);
  if (report.advice.empty()) look_for_test_count(solution, failure, report);
  std::ranges::copy(solution.advice_on(failure.outcome), std::back_inserter(report.advice));
}

}  // namespace gridstep
