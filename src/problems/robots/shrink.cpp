#include "model/shrinker.hpp"
#include "problems/robots/case.hpp"

namespace gridstep::robots {
namespace {

using RobotsShrinker = Shrinker<Input>;

/// Makes the position after `moves` the start, unless the game is lost by then.
void skip_moves(Input& input, std::size_t moves) {
  Input opening = input;
  opening.moves.resize(moves);
  const State state = solve(opening);
  if (!state.lost)
    input = {input.rows, input.cols, state.player, state.robots, input.moves.substr(moves)};
}

void cut_moves(RobotsShrinker& shrinker) {
  const auto count = [&shrinker] { return static_cast<int>(shrinker.best().moves.size()); };
  shrinker.lower(1, count(), [](Input& input, int kept) { input.moves.resize(kept); });
  shrinker.lower(1, count(),
                 [](Input& input, int kept) { skip_moves(input, input.moves.size() - kept); });
}

/// Takes out rows, or columns, with the robots on them.
void drop_lines(RobotsShrinker& shrinker, int Input::* size, int Cell::* line) {
  const auto erase = [=](Input& input, int first, int count) {
    std::erase_if(input.robots,
                  [=](Cell robot) { return robot.*line >= first && robot.*line < first + count; });
    input.*size -= count;
    const auto close_up = [&](Cell& cell) {
      cell.*line = std::min(input.*size - 1, cell.*line - std::clamp(cell.*line - first, 0, count));
    };
    close_up(input.player);
    std::ranges::for_each(input.robots, close_up);
  };
  shrinker.drop_runs([size](const Input& input) { return input.*size; }, erase);
}

}  // namespace

void shrink(const Input& input, const ShrinkGoal& goal) {
  RobotsShrinker shrinker(input, goal);
  shrinker.repeat([&] {
    cut_moves(shrinker);
    drop_lines(shrinker, &Input::rows, &Cell::row);
    drop_lines(shrinker, &Input::cols, &Cell::col);
    shrinker.drop_items(&Input::robots);
    shrinker.drop_items(&Input::moves);
    shrinker.attempt([](Input& still) { std::ranges::fill(still.moves, '5'); });
  });
}

}  // namespace gridstep::robots
