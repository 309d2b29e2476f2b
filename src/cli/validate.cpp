#include "cli/input.hpp"
#include "cli/messages.hpp"
#include "system/files.hpp"
#include "system/terminal.hpp"

namespace gridstep::cli {
namespace {

Status run_validate(const Request& request) {
  // Far past any legal input, so what is cut off here was wrong already.
  constexpr std::size_t most_bytes = std::size_t{64} << 20;
  const Problem& problem = request.problem();
  try {
    with_input(request, problem, request.file(),
               [&](const Source& source) { problem.validate(read_all(source, most_bytes)); });
  } catch (const BadInput& error) {
    print_error(error.message().in(request.lang) + "\n");
    return finding;
  }
  print(request.style().paragraph(say::input_is_legal));
  return done;
}

}  // namespace

Command validate_command() {
  return {"validate",
          "PROBLEM [FILE]",
          1,
          2,
          say::validate_summary,
          {},
          {"gridstep validate robots input.txt"},
          run_validate};
}

}  // namespace gridstep::cli
