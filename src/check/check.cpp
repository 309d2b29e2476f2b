#include "check/check.hpp"

#include "check/habits.hpp"
#include "check/messages.hpp"
#include "check/set_order.hpp"
#include "check/steps.hpp"
#include "engine/lines/meter.hpp"

namespace gridstep {
namespace {

SearchOptions options_for(const Solution& solution, const CheckRequest& request,
                          bool is_users_limit) {
  const Submission& submission = solution.submission();
  SearchOptions options{.limit = {.seconds = submission.seconds, .is_strict = is_users_limit},
                        .is_users_plan = request.inputs != Inputs::planned,
                        .progress = request.progress};
  if (request.explores) options.exploring_seed = request.seed;
  if (submission.is_a_command) return options;
  if (may_hash_text(submission)) options.hash_seeds = hash_seeds_from(request.seed);
  options.watch_solution = [&] {
    return start_meter(submission.file, submission.source, submission.dialect,
                       std::bind_front(&Solution::build_copy, &solution));
  };
  return options;
}

}  // namespace

Evidence check(Host& host, const Submission& submission, const CheckRequest& request) {
  const Problem& problem = request.problem;
  Evidence evidence{.problem = &problem, .inputs = request.inputs, .source = submission.source};
  try {
    Solution solution(host, submission, problem.allowance, problem.signature);
    evidence.seconds_allowed = solution.submission().seconds;
    const SearchOptions options = options_for(solution, request, submission.seconds > 0);
    judge(solution, options, request, evidence);
    if (!request.searches_lines) return evidence;
    evidence.is_early = true;
    if (request.on_verdict) request.on_verdict(solution, evidence);
    evidence.is_early = false;
    request.progress(Stage::locating, evidence.search.cases);
    locate(solution, options, request, evidence);
  } catch (const CompileError& error) {
    evidence.search.verdict = Verdict::compile_error;
    evidence.compiler_text = in_users_terms(error, host, submission);
    evidence.habits = habits_behind_refusal(submission, error.what());
  }
  return evidence;
}

Message progress_text(Stage stage, const std::string& solution, int cases, std::size_t planned) {
  return say::stages.at(static_cast<std::size_t>(stage))(solution, cases, planned);
}

}  // namespace gridstep
