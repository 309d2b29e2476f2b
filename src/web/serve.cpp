// What the web page asks of the engine: the problems, a replay, or a check.
#include <cstdlib>

#include "check/error_text.hpp"
#include "check/judge.hpp"
#include "check/messages.hpp"
#include "problems/catalog.hpp"
#include "view/page/viewer.hpp"
#include "view/picture/svg.hpp"
#include "view/report/writers.hpp"
#include "view/text/messages.hpp"
#include "web/host.hpp"
#include "web/limits.hpp"
#include "web/runner.hpp"

/// The reply is ours to free.
extern "C" char* gridstep_host(const char* message);

namespace gridstep::web {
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
         said("p class=note", statement.source);
}

CasePtr case_of(const Problem& problem, const std::string& text) {
  Scanner scanner(text_source(text));
  return problem.read_case(scanner);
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
  Report report;
  Json verdicts;
  for (int at = 0; at <= static_cast<int>(Verdict::compile_error); ++at) {
    report.finding.verdict = static_cast<Verdict>(at);
    verdicts[verdict_id(report.finding.verdict)] = in_both(verdict_text(report));
  }
  report.trouble = Message();
  verdicts["not_checked"] = in_both(verdict_text(report));
  return {{"problems", all}, {"verdicts", verdicts}, {"style", page_css()}};
}

Json replay(const Problem& problem, const std::string& input) {
  constexpr int most_turns = 300;
  Scanner scanner(text_source(input));
  const std::string answer = problem.solve(scanner, {})->text();
  return {{"answer", answer},
          {"page", replay_page(record_replay(problem, input, {{0, most_turns}}), {})}};
}

/// The inputs that failed before come first, so that a fix is judged at once.
Plan plan_of(const Problem& problem, const ProbeSeeds& probes, const Json& request) {
  const auto planned = [](std::string name, const CasePtr& input, Size size) {
    return PlannedCase{std::move(name), size, [input] { return input; }};
  };
  if (request.contains("input"))
    return {planned(std::string(pasted_input_name), case_of(problem, request["input"]), Size::max)};
  Plan plan;
  constexpr std::size_t most_small_bytes = 400;
  for (const std::string text : request["failedBefore"]) {
    try {
      plan.push_back(planned("earlier-" + std::to_string(plan.size() + 1), case_of(problem, text),
                             text.size() <= most_small_bytes ? Size::small : Size::large));
    } catch (const ParseError&) {
      continue;  // An earlier release took it for legal.
    }
  }
  std::ranges::move(check_plan(problem, probes, seed, std::nullopt), std::back_inserter(plan));
  return plan;
}

/// For the editor. A compiler's later errors may only follow from its first.
std::vector<int> lines_to_mark(const Report& report) {
  std::vector<int> lines = lines_of_errors(report.compiler_text.in(Lang::en), report.solution);
  lines.resize(std::min<std::size_t>(lines.size(), 1));
  for (const SuspectLine& suspect : report.lines) lines.push_back(suspect.line);
  return lines;
}

Json report_reply(const Report& report) {
  return {{"lines", lines_to_mark(report)},
          {"report", report.trouble ? Json() : Json::parse(report_json_line(report, Lang::en))},
          {"page", report_page({&report, 1}, {})}};
}

void examine(const Json& request, const ProbeSeeds& probes, const Plan& plan, Report& report) {
  BrowserRunner runner(*report.problem, request["language"].get<std::string>(), request["source"]);
  const auto progress = [&](Stage stage, int cases) {
    const Message text =
        say::stages.at(static_cast<std::size_t>(stage))(runner.name(), cases, plan.size());
    ask_host(
        {{"kind", "progress"},
         {"text", in_both(text)},
         {"share",
          stage == Stage::trying ? Json(1.0 * cases / static_cast<double>(plan.size())) : Json()}});
  };
  judge(runner, probes, plan,
        {{runner.cpu_seconds(), false}, report.is_users_plan, progress, hash_seeds_from(seed)},
        report);
  require_own_verdict(*runner.submission(), report.finding, runner.differences());
  // The search for the line may take further builds, and the learner need not wait for those.
  ask_host({{"kind", "early"}, {"result", report_reply(report)}});
  progress(Stage::locating, report.finding.cases);
  locate(runner, plan, true, report);
  // The sanitizer has seen more of a pass by now.
  if (report.passed())
    require_own_verdict(*runner.submission(), report.finding, runner.differences());
  warn_of_stray_memory(*runner.submission(), report);
}

Json check(const Problem& problem, const Json& request) {
  const ProbeSeeds probes = probes_of(problem);
  const Plan plan = plan_of(problem, probes, request);
  Report report{&problem, request["name"], {}, request.contains("input"), true};
  try {
    examine(request, probes, plan, report);
  } catch (const CompileError& error) {
    record_refusal(error, report);
  } catch (const BrowserLimit& limit) {
    report = {&problem, report.solution, limit.message()};
  }
  return report_reply(report);
}

Json serve(const Json& request) {
  try {
    if (request["command"] == "problems") return list_problems();
    const Problem* const problem = find_problem(request["problem"].get<std::string>());
    if (problem == nullptr) throw std::invalid_argument("no such problem");
    return request["command"] == "replay" ? replay(*problem, request["input"])
                                          : check(*problem, request);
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

Json ask_host(const Json& message) {
  const std::unique_ptr<char, decltype(&std::free)> reply(gridstep_host(json_line(message).c_str()),
                                                          std::free);
  return Json::parse(reply.get());
}

}  // namespace gridstep::web

/// Fetches one request from the host, and hands it the result.
extern "C" [[gnu::visibility("default")]] void gridstep_serve() {
  using namespace gridstep::web;
  ask_host({{"kind", "result"}, {"result", serve(ask_host({{"kind", "request"}}))}});
}
