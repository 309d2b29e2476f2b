// What the web page asks of the engine: the problems, a replay, or a check.
#include <cstdlib>

#include "browser/host.hpp"
#include "browser/limits.hpp"
#include "browser/unset_values.hpp"
#include "browser/worker.hpp"
#include "check/check.hpp"
#include "check/error_text.hpp"
#include "problems/catalog.hpp"
#include "view/page/viewer.hpp"
#include "view/picture/svg.hpp"
#include "view/report/writers.hpp"
#include "view/text/messages.hpp"

/// The reply is ours to free.
extern "C" char* gridstep_host(const char* message);

namespace gridstep::browser {
namespace {

constexpr std::uint64_t seed = 1;  // The command line's default.

std::string rules_html(const Problem& problem) {
  const Statement& statement = problem.statement;
  std::string rules;
  for (const Phrase& rule : statement.rules) rules += said("li", rule);
  std::vector<Message> limits;
  for (const Limit& limit : problem.limits()) {
    if (!limit.judge.empty()) limits.push_back(limit.what + ": " + limit.judge);
  }
  return said("p", statement.setting) + element("ol", rules) + said("h3", say::input_label) +
         said("p", statement.input_format) + said("p class=note", join(limits, " · ")) +
         said("h3", say::output_label) + said("p", statement.output_format) +
         said("p class=note", statement.source) +
         (statement.caveat ? said("p class=note", *statement.caveat) : "");
}

Json problem_json(const Problem& problem) {
  const Statement& statement = problem.statement;
  return {{"name", problem.name},
          {"aliases", problem.aliases},
          {"title", in_both(statement.title)},
          {"source", in_both(statement.source)},
          {"year", statement.publication.year},
          {"half", statement.publication.half},
          {"address", statement.publication.address},
          {"rules", rules_html(problem)},
          {"sample", problem.samples.front()},
          {"answer", sample_case(problem, problem.samples.front())->answer()}};
}

Json list_problems() {
  Json all = Json::array();
  for (const Problem* problem : catalog()) all.push_back(problem_json(*problem));
  Json verdicts;
  for (int at = 0; at <= static_cast<int>(Verdict::compile_error); ++at) {
    const auto verdict = static_cast<Verdict>(at);
    verdicts[verdict_id(verdict)] = in_both(verdict_text(verdict));
  }
  verdicts["not_checked"] = in_both(verdict_text(Report{.trouble = Message()}));
  return {{"problems", all}, {"verdicts", verdicts}, {"style", page_css()}};
}

/// Of several tests, the last is the one that has failed.
Json replay(const Problem& problem, const std::string& text) {
  constexpr int most_turns = 300;
  const std::string input =
      is_in_exam_form(problem, text) ? tests_in(problem, text).back()->text() : text;
  Scanner scanner(text_source(input));
  const std::string answer = problem.solve(scanner, {})->text();
  return {{"answer", answer},
          {"page", replay_page(record_replay(problem, input, {{0, most_turns}}), {})}};
}

/// The inputs that failed before come first, so that a fix is judged at once.
Plan plan_of(const Problem& problem, const ProbeSeeds& probes, const Json& request) {
  Plan plan;
  const auto add = [&](std::string_view name, const std::string& text, Size size) {
    for (const CasePtr& test : tests_in(problem, text))
      plan.push_back({std::string(name), size, [test] { return test; }});
  };
  if (request.contains("input")) {
    add(pasted_input_name, request["input"], Size::max);
    return plan;
  }
  constexpr std::size_t most_small_bytes = 400;
  for (const std::string text : request["failedBefore"]) {
    try {
      add("earlier-" + std::to_string(plan.size() + 1), text,
          text.size() <= most_small_bytes ? Size::small : Size::large);
    } catch (const ParseError&) {
      continue;  // An earlier release took it for legal.
    }
  }
  std::ranges::move(check_plan(problem, probes, seed, std::nullopt), std::back_inserter(plan));
  return plan;
}

/// For the editor. A compiler's later errors may only follow from its first.
std::vector<int> lines_to_mark(const Report& report) {
  std::vector<int> lines =
      lines_of_errors(report.conclusion.compiler_text.in(Lang::en), report.solution);
  lines.resize(std::min<std::size_t>(lines.size(), 1));
  for (const SuspectLine& suspect : report.conclusion.lines) lines.push_back(suspect.line);
  return lines;
}

Json report_reply(const Report& report) {
  return {{"lines", lines_to_mark(report)},
          {"report", report.trouble ? Json() : Json::parse(report_json_line(report, Lang::en))},
          {"page", report_page({&report, 1}, {})}};
}

void tell_progress(Stage stage, const std::string& solution, int cases, std::size_t planned) {
  ask_worker(
      {{"kind", "progress"},
       {"text", in_both(progress_text(stage, solution, cases, planned))},
       {"share", stage == Stage::trying ? Json(cases / static_cast<double>(planned)) : Json()}});
}

Json check_solution(const Problem& problem, const Json& request) {
  const ProbeSeeds probes = probes_of(problem);
  const Plan plan = plan_of(problem, probes, request);
  const Submission submission =
      submission_of(request["language"].get<std::string>(), request["source"]);
  const std::string name = request["name"];
  BrowserHost host;
  const auto reply_to = [&](const Evidence& evidence) {
    return report_reply({.problem = &problem, .solution = name, .conclusion = conclude(evidence)});
  };
  // The search for the line may take further builds, and the learner need not wait for those.
  const auto reply_early = [&](Solution& solution, const Evidence& evidence) {
    require_own_verdict(submission, evidence.search, host.differences());
    require_same_with_leftovers(solution, plan, evidence);
    ask_worker({{"kind", "early"}, {"result", reply_to(evidence)}});
  };
  try {
    Evidence evidence = check(
        host, submission,
        {.problem = problem,
         .probes = probes,
         .plan = plan,
         .inputs = request.contains("input") ? Inputs::pasted : Inputs::planned,
         .seed = seed,
         .progress = [&](Stage stage,
                         int cases) { tell_progress(stage, submission.name, cases, plan.size()); },
         .on_verdict = reply_early});
    warn_of_stray_memory(submission, evidence);
    return reply_to(evidence);
  } catch (const BrowserLimit& limit) {
    return report_reply({.problem = &problem, .solution = name, .trouble = limit.message()});
  }
}

Json serve(const Json& request) {
  try {
    if (request["command"] == "problems") return list_problems();
    const Problem* const problem = find_problem(request["problem"].get<std::string>());
    if (problem == nullptr) throw std::invalid_argument("no such problem");
    return request["command"] == "replay" ? replay(*problem, request["input"])
                                          : check_solution(*problem, request);
  } catch (const ParseError& error) {
    return {
        {"error", in_both(error.message())}, {"line", error.line()}, {"column", error.column()}};
  } catch (const Failure& failure) {
    return {{"error", in_both(failure.message())}};
  } catch (const std::exception& error) {
    return {{"error", in_both(error.what())}};
  }
}

}  // namespace

Json ask_worker(const Json& message) {
  const std::unique_ptr<char, decltype(&std::free)> reply(gridstep_host(json_line(message).c_str()),
                                                          std::free);
  return Json::parse(reply.get());
}

}  // namespace gridstep::browser

/// Fetches one request from the host, and hands it the result.
extern "C" [[gnu::visibility("default")]] void gridstep_serve() {
  using namespace gridstep::browser;
  ask_worker({{"kind", "result"}, {"result", serve(ask_worker({{"kind", "request"}}))}});
}
