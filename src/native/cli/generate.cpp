// The command that makes an input: gen.
#include "engine/search/plan.hpp"
#include "native/cli/files.hpp"
#include "native/cli/shared_options.hpp"

namespace gridstep::cli {
namespace {

constexpr Option size_option{"--size", "tiny|small|max", say::size_help};

Status run_gen(const Request& request) {
  constexpr std::array sizes{Size::tiny, Size::small, Size::max};
  if (!request.problem().makes_inputs()) throw Failure(say::package_needs_tests);
  const CasePtr input = generate(
      request.problem(), sizes.at(request.choice(size_option).value_or(1)), read_seed(request));
  print(request.has(plain_option) ? input->program_input() : input->text());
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

}  // namespace gridstep::cli
