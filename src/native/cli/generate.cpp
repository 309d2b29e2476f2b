// The commands that make inputs: gen and suite.
#include "engine/search/plan.hpp"
#include "native/cli/files.hpp"
#include "native/cli/shared_options.hpp"

namespace gridstep::cli {
namespace {

constexpr Option size_option{"--size", "tiny|small|max", say::size_help};

Status run_gen(const Request& request) {
  constexpr std::array sizes{Size::tiny, Size::small, Size::max};
  const CasePtr input = generate(
      request.problem(), sizes.at(request.choice(size_option).value_or(1)), read_seed(request));
  print(request.has(plain_option) ? input->program_input() : input->text());
  return done;
}

constexpr Option folder_option{"-o,--output", "DIR", say::suite_folder_help};

Status run_suite(const Request& request) {
  const Problem& problem = request.problem();
  const std::optional<std::string> folder = request.text(folder_option);
  if (!folder) throw Failure(say::wrong_operands("gridstep suite PROBLEM -o DIR", "suite"));
  Plan plan = suite_plan(problem, probes_of(problem), read_seed(request));
  // Numbered, so that any tool runs them in this order.
  for (std::size_t at = 0; at < plan.size(); ++at)
    plan[at].name = std::to_string(1001 + at).substr(1) + "-" + plan[at].name;
  write_cases(request, case_files(*folder, plan, request.has(plain_option)), {});
  request.note(say::suite_written(plan.size(), shown(*folder)));
  return done;
}

}  // namespace

Command gen_command() {
  return {"gen",
          "PROBLEM",
          1,
          1,
          say::gen_summary,
          {seed_option, size_option, plain_option},
          {"gridstep gen maze --seed 7 --size tiny"},
          run_gen};
}

Command suite_command() {
  return {"suite",
          "PROBLEM -o DIR",
          1,
          1,
          say::suite_summary,
          {folder_option, seed_option, plain_option, force_option},
          {"gridstep suite robots -o tests/"},
          run_suite};
}

}  // namespace gridstep::cli
