#include <ctime>

#include "kernels/robots/input.hpp"
#include "native/cli/command.hpp"
#include "native/cli/files.hpp"
#include "native/cli/messages.hpp"
#include "native/cli/shared_options.hpp"
#include "native/play/messages.hpp"
#include "native/play/session.hpp"
#include "problems/catalog.hpp"

namespace gridstep::cli {
namespace {

constexpr Option board_option{"--board", "ROWSxCOLS", say::board_help};
constexpr Option robots_option{"--robots", "N", say::robots_help};
constexpr Option play_seed{"--seed", "N", say::play_seed_help};
constexpr Option game_output{"-o,--output", "FILE", say::game_output_help};

play::Deal read_deal(const Request& request) {
  constexpr robots::Limits limits = robots::judge_limits;
  play::Deal deal;
  deal.seed = request.has(play_seed) ? read_seed(request) : std::time(nullptr) % 100'000;
  if (const auto size = request.pair(board_option, 5, limits.side)) {
    deal.robots = std::max(2, size->row * size->col * deal.robots / (deal.rows * deal.cols));
    deal.rows = size->row;
    deal.cols = size->col;
  }
  deal.robots =
      static_cast<int>(request.number(robots_option, 2, limits.cells).value_or(deal.robots));
  return deal;
}

Status run_play(const Request& request) {
  play::Setup setup{std::nullopt, read_deal(request), request.text(game_output), request.style()};
  if (setup.save_as) require_replaceable(request, *setup.save_as, {request.file(0)});
  if (!request.operands.empty()) {
    with_input(request, *find_problem("robots"), request.file(0), [&setup](const Source& source) {
      Scanner scanner(source);
      setup.board = robots::read_board_to_play(scanner);
    });
  }
  for (const Path& path : play::run_session(setup)) request.note(play::say::saved(shown(path)));
  return done;
}

}  // namespace

Command play_command() {
  return {"play",
          "[FILE]",
          0,
          1,
          say::play_summary,
          {board_option, robots_option, play_seed, game_output, force_option},
          {"gridstep play", "gridstep play --board 20x30 --robots 40 -o game.txt",
           "gridstep play input.txt"},
          run_play};
}

}  // namespace gridstep::cli
