#include "native/cli/command.hpp"
#include "native/cli/files.hpp"
#include "native/cli/messages.hpp"
#include "native/cli/shared_options.hpp"
#include "native/gif/animation.hpp"
#include "native/system/programs.hpp"
#include "native/system/terminal.hpp"
#include "view/page/viewer.hpp"
#include "view/picture/messages.hpp"
#include "view/picture/replay.hpp"

namespace gridstep::cli {
namespace {

constexpr Option view_output{"-o,--output", "OUT.html|.svg|.gif", say::view_output_help};
constexpr Option turns_option{"--turns", "N,N,...", say::turns_help};
constexpr Option dark_option{"--dark", "", say::dark_help};

struct Format {
  std::string_view extension;
  int window;         ///< The side of the default window.
  int default_turns;  ///< How many it shows unless told.
  std::size_t most_frames;
  std::size_t most_events;
};

constexpr Format page_format{".html", 100, 300, 6000, 12};
constexpr Format storyboard_format{".svg", 24, 10, 200, 6};
constexpr Format animation_format{".gif", 40, 100, 1000, 0};

const Format& format_of(const Request& request) {
  const std::string extension = extension_of(request.text(view_output).value_or("page.html"));
  for (const Format* format : {&page_format, &storyboard_format, &animation_format}) {
    if (extension == format->extension) return *format;
  }
  request.refuse(view_output, say::a_picture_name);
}

Replay read_replay(const Request& request, const Format& format) {
  const Problem& problem = request.problem();
  const std::vector<int> turns = request.numbers(turns_option, 0, farthest_turn);
  TraceOptions options = read_range(request, problem, {format.window, format.window, {}});
  options.max_events = format.most_events;
  const bool is_cut_by_us = turns.empty() && !request.has(to_option);
  if (is_cut_by_us) options.last_turn = std::max(0, options.first_turn - 1) + format.default_turns;
  if (!turns.empty()) {
    if (request.has(from_option) || request.has(to_option)) throw Failure(say::turns_or_range);
    options.first_turn = std::ranges::min(turns);
    options.last_turn = std::ranges::max(turns);
  }
  Replay replay;
  with_input(request, problem, request.file(), [&](const Source& source) {
    Scanner scanner(source);
    replay = record_replay(problem, scanner, options, turns, format.most_frames);
  });
  if (is_cut_by_us && replay.frames.back().milestone != Milestone::end) {
    request.note(say::some_turns_shown(options.first_turn, options.last_turn));
  }
  return replay;
}

std::string draw_replay(const Request& request, const Format& format, const Replay& replay) {
  const auto theme = request.has(dark_option) ? std::optional(Theme::dark) : std::nullopt;
  if (&format == &page_format) return replay_page(replay, {request.lang, theme});
  const PictureStyle style{request.lang, theme.value_or(Theme::light)};
  if (&format == &storyboard_format) return storyboard_svg(replay, style);
  ProgressLine line(request.lang);
  return animation_gif(replay, style, [&line](std::int64_t done, std::int64_t all) {
    line.update([=] { return say::draw_progress(done, all); });
  });
}

Status run_view(const Request& request) {
  constexpr std::size_t most_bytes = 8'000'000;
  const std::string name(request.problem().name);
  const Format& format = format_of(request);
  const Path path = request.text(view_output).value_or(unused_path(name + "-replay", ".html"));
  require_replaceable(request, path, {request.file()});
  const std::string content = draw_replay(request, format, read_replay(request, format));
  if (content.size() > most_bytes) throw Failure(say::too_large_to_draw);
  write_file(path, content);
  if (request.has(view_output)) return done;
  print(shown(path) + "\n");
  if (!offer_to_open(path, say::open_question.in(request.lang)))
    request.note(say::open_it_yourself);
  return done;
}

}  // namespace

Command view_command() {
  return {"view",
          "PROBLEM [FILE]",
          1,
          2,
          say::view_summary,
          {view_output, from_option, to_option, turns_option, window_option, at_option, dark_option,
           force_option},
          {"gridstep view robots input.txt -o game.gif", "gridstep view maze input.txt --dark",
           "gridstep view maze input.txt -o story.svg --turns 1,4"},
          run_view};
}

}  // namespace gridstep::cli
