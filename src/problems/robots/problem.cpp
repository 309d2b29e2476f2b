// Which inputs are legal, and the problem's definition.
#include "kernels/robots/messages.hpp"
#include "rules.hpp"

namespace gridstep::robots {
namespace {

std::optional<Fault> find_fault(const Record& input) {
  const Grid<int> board = input.grid("board");
  const std::vector<Cell> players = board.where([](int letter) { return letter == 'I'; });
  if (players.empty()) return Fault{"board", 0, say::no_player};
  if (players.size() > 1)
    return Fault{"board", players[1].row, say::second_player(cell_name(players[0], 1))};
  Cell player = players[0];
  const std::vector<int> moves = input.values("moves");
  for (int move = 0; move < input.turns(); ++move) {
    const auto key = static_cast<char>(moves[move]);
    if (!board.contains(player + key_offset(key)))
      return Fault{"moves", move, say::move_off_board(move + 1, key - '0', cell_name(player, 1))};
    player = player + key_offset(key);
  }
  return std::nullopt;
}

}  // namespace

Definition definition() {
  return {.aliases = {"8972"},
          .statement = say::statement,
          .format = format_text(),
          .labels = {{"moves", say::move_number}},
          .start = start_game<Robots>,
          .mistakes = mistakes,
          .fault = find_fault,
          .generators = generators,
          .allowance = {.cpu_seconds = 1, .megabytes = 128},
          .kernel = fast_solver()};
}

}  // namespace gridstep::robots
