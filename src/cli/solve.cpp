#include "cli/input.hpp"
#include "cli/messages.hpp"
#include "model/json.hpp"
#include "system/terminal.hpp"

namespace gridstep::cli {
namespace {

constexpr Option solve_json{"--json", "", say::solve_json_help};

std::unique_ptr<Answer> solve_with_progress(const Problem& problem, const Source& source,
                                            Lang lang) {
  ProgressLine line(lang);
  std::size_t bytes = 0;
  Scanner scanner([&](std::span<char> buffer) {
    const std::size_t count = source(buffer);
    bytes += count;
    if (bytes >> 20 > 0) line.update([&] { return say::read_progress(bytes >> 20); });
    return count;
  });
  const Progress progress = [&line](std::int64_t turn, std::int64_t turns) {
    line.update([=] { return say::solve_progress(turn, turns); });
  };
  return problem.solve(scanner, {.progress = progress});
}

Status run_solve(const Request& request) {
  const Problem& problem = request.problem();
  std::unique_ptr<Answer> answer;
  with_input(request, problem, request.file(), [&](const Source& source) {
    answer = solve_with_progress(problem, source, request.lang);
  });
  if (request.has(solve_json)) {
    print(json_line({{"problem", problem.name()},
                     {"answer", answer->text()},
                     {"state", answer->final_state()}}));
  } else {
    answer->write(print);
  }
  return done;
}

}  // namespace

Command solve_command() {
  return {"solve",
          "PROBLEM [FILE]",
          1,
          2,
          say::solve_summary,
          {solve_json},
          {"gridstep solve maze input.txt",
           "echo '2, 2, 0, 0, [[2, 1], [0, 1]]' | gridstep solve ball --json"},
          run_solve};
}

}  // namespace gridstep::cli
