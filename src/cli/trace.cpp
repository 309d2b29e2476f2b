#include "cli/input.hpp"
#include "cli/shared_options.hpp"
#include "render/frame_json.hpp"
#include "render/frame_text.hpp"

namespace gridstep::cli {
namespace {

constexpr Option trace_json{"--json", "", say::trace_json_help};

Status run_trace(const Request& request) {
  const Problem& problem = request.problem();
  const TextStyle style = request.style();
  const bool json = request.has(trace_json);
  const int cols_that_fit = std::min(30, (static_cast<int>(style.width) - 9) / 3);
  const TraceOptions options =
      read_range(request, problem, json ? TraceOptions().window : Window{30, cols_that_fit, {}});
  FrameWriter writer(problem.origin(), style);
  with_input(request, problem, request.file(), [&](const Source& source) {
    Scanner scanner(source);
    const char* gap = "";
    problem.trace(scanner, options, [&](const Frame& frame) {
      print(json ? frame_json_line(frame, problem.origin(), request.lang)
                 : std::exchange(gap, "\n") + writer.text(frame));
    });
  });
  return done;
}

}  // namespace

Command trace_command() {
  return {"trace",
          "PROBLEM [FILE]",
          1,
          2,
          say::trace_summary,
          {from_option, to_option, window_option, at_option, trace_json},
          {"gridstep trace maze input.txt --from 3 --to 4",
           "gridstep trace robots big.txt --window 15x25 --at 40,60"},
          run_trace};
}

}  // namespace gridstep::cli
