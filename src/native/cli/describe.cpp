// The commands that tell of the problems: problems and rules.
#include "engine/model/json.hpp"
#include "native/cli/command.hpp"
#include "native/cli/messages.hpp"
#include "problems/catalog.hpp"
#include "view/text/writers.hpp"

namespace gridstep::cli {
namespace {

constexpr Option problems_json{"--json", "", say::problems_json_help};

Json problem_json(const Problem& problem, Lang lang) {
  const Phrase& title = problem.statement.title;
  return {{"name", problem.name},
          {"aliases", problem.aliases},
          {"title", title.in(lang)},
          {"titles", {{"en", title.in(Lang::en)}, {"ko", title.in(Lang::ko)}}},
          {"source", problem.statement.source.in(lang)}};
}

Status run_problems(const Request& request) {
  std::vector<std::vector<Message>> rows{{say::name_column, say::title_column, say::source_column}};
  for (const Problem* problem : catalog()) {
    const Statement& statement = problem->statement;
    const std::string korean(statement.title.in(Lang::ko));
    rows.push_back(
        {problem->name,
         request.lang == Lang::ko ? Message(korean) : statement.title + (" (" + korean + ")"),
         statement.source});
    if (request.has(problems_json)) print(json_line(problem_json(*problem, request.lang)));
  }
  if (!request.has(problems_json))
    print(request.style().table(rows, "") + "\n" + request.style().paragraph(say::problems_advice));
  return done;
}

Status run_rules(const Request& request) {
  print(rules_text(request.problem(), request.style()));
  return done;
}

}  // namespace

Command problems_command() {
  return {"problems",  "", 0, 0, say::problems_summary, {problems_json}, {"gridstep problems"},
          run_problems};
}

Command rules_command() {
  return {"rules",  "PROBLEM", 1, 1, say::rules_summary, {}, {"gridstep rules maze --lang ko"},
          run_rules};
}

}  // namespace gridstep::cli
