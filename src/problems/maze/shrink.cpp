#include "model/shrinker.hpp"
#include "problems/maze/case.hpp"
#include "problems/maze/reference.hpp"

namespace gridstep::maze {
namespace {

using MazeShrinker = Shrinker<Input>;

/// Makes the position after `seconds` the start.
void skip_seconds(Input& input, int seconds) {
  const int left = input.seconds - seconds;
  input.seconds = seconds;
  const State state = play(input);
  input = {input.size, left, state.walls, {}, state.exit};
  for (const Runner& runner : state.runners) input.runners.push_back(runner.at);
}

void cut_seconds(MazeShrinker& shrinker) {
  shrinker.lower(1, shrinker.best().seconds,
                 [](Input& input, int value) { input.seconds = value; });
  const int seconds = shrinker.best().seconds;
  shrinker.lower(1, seconds,
                 [](Input& input, int left) { skip_seconds(input, input.seconds - left); });
}

/// Takes out one row and one column. A piece on them moves to the next.
void remove_cross(Input& input, Cell cross) {
  std::vector<std::uint8_t> walls;
  for (std::size_t at = 0; at < input.walls.size(); ++at) {
    const Cell cell = cell_at(at, input.size);
    if (cell.row != cross.row && cell.col != cross.col) walls.push_back(input.walls[at]);
  }
  input.walls = std::move(walls);
  --input.size;
  const auto close_up = [&](Cell& cell) {
    cell = {std::min(input.size - 1, cell.row - (cell.row > cross.row ? 1 : 0)),
            std::min(input.size - 1, cell.col - (cell.col > cross.col ? 1 : 0))};
    wall_at(input, cell) = 0;
  };
  close_up(input.exit);
  std::ranges::for_each(input.runners, close_up);
}

/// The edges, and the middle of the pieces.
bool crop_once(MazeShrinker& shrinker) {
  const int last = shrinker.best().size - 1;
  const Cell sum = shrinker.best().exit + shrinker.best().runners.front();
  const Cell other = shrinker.best().exit + shrinker.best().runners.back();
  for (const int row : {last, 0, sum.row / 2, other.row / 2}) {
    for (const int col : {last, 0, sum.col / 2, other.col / 2}) {
      if (shrinker.attempt([&](Input& input) { remove_cross(input, {row, col}); })) return true;
    }
  }
  return false;
}

/// Moves a runner, and with it the walls in its way.
void relocate(Input& input, Cell& runner, Cell to) {
  const Ways old_ways = ways_towards(runner, input.exit);
  const Ways new_ways = ways_towards(to, input.exit);
  const std::uint8_t vertical = std::exchange(wall_at(input, old_ways.vertical), 0);
  const std::uint8_t horizontal = std::exchange(wall_at(input, old_ways.horizontal), 0);
  wall_at(input, new_ways.vertical) = vertical;
  wall_at(input, new_ways.horizontal) = horizontal;
  runner = to;
  wall_at(input, runner) = wall_at(input, input.exit) = 0;
}

/// Brings a runner a cell nearer the exit on the axes that `axes` marks.
void draw_in(Input& input, Cell& runner, Cell axes) {
  const Cell gap = input.exit - runner;
  relocate(input, runner,
           runner + Cell{std::abs(gap.row) > 1 ? axes.row * sign(gap.row) : 0,
                         std::abs(gap.col) > 1 ? axes.col * sign(gap.col) : 0});
}

/// Draws in runner `one` along `its_axes`, and all others along `other_axes`.
bool draw_in_all(MazeShrinker& shrinker, std::size_t one, Cell its_axes, Cell other_axes) {
  return shrinker.attempt([=](Input& input) {
    for (std::size_t at = 0; at < input.runners.size(); ++at) {
      draw_in(input, input.runners[at], at == one ? its_axes : other_axes);
    }
  });
}

/// Takes a runner from an edge to the other side of the exit, and crops that edge.
bool fold_over(MazeShrinker& shrinker, std::size_t one) {
  const int last = shrinker.best().size - 1;
  const Cell from = shrinker.best().runners[one];
  const Cell across = shrinker.best().exit + shrinker.best().exit - from;
  for (const Cell to : {Cell{from.row, across.col}, Cell{across.row, from.col}, across}) {
    if (to == from || !whole_grid(last + 1, last + 1).contains(to)) continue;
    for (const Cell cross : {Cell{0, 0}, Cell{0, last}, Cell{last, 0}, Cell{last, last}}) {
      const auto fold = [&](Input& input) {
        relocate(input, input.runners[one], to);
        remove_cross(input, cross);
      };
      const bool frees_an_edge = (from.row == cross.row && to.row != from.row) ||
                                 (from.col == cross.col && to.col != from.col);
      if (frees_an_edge && shrinker.attempt(fold)) return true;
    }
  }
  return false;
}

/// Makes room to crop. Moving all runners at once keeps their ties and their order.
void gather(MazeShrinker& shrinker) {
  constexpr Cell both{1, 1};
  const std::size_t few = std::min<std::size_t>(3, shrinker.best().runners.size());
  bool gained = false;
  for (const Cell axes : {both, Cell{1, 0}, Cell{0, 1}}) {
    gained |= draw_in_all(shrinker, 0, axes, axes);
    for (std::size_t one = 0; one < few; ++one) gained |= draw_in_all(shrinker, one, axes, {});
  }
  for (std::size_t one = 0; one < few && !gained; ++one) {
    gained = draw_in_all(shrinker, one, {1, 0}, both) || draw_in_all(shrinker, one, {0, 1}, both) ||
             fold_over(shrinker, one);
  }
}

std::vector<std::size_t> walled_cells(const Input& input) {
  std::vector<std::size_t> cells;
  for (std::size_t at = 0; at < input.walls.size(); ++at) {
    if (input.walls[at] > 0) cells.push_back(at);
  }
  return cells;
}

void drop_walls(MazeShrinker& shrinker) {
  shrinker.drop_runs([](const Input& input) { return walled_cells(input).size(); },
                     [](Input& input, int first, int count) {
                       const std::vector<std::size_t> cells = walled_cells(input);
                       for (int at = first; at < first + count; ++at) input.walls[cells[at]] = 0;
                     });
}

void weaken_walls(MazeShrinker& shrinker) {
  for (const std::size_t cell : walled_cells(shrinker.best())) {
    shrinker.lower(1, shrinker.best().walls[cell], [cell](Input& input, int value) {
      input.walls[cell] = static_cast<std::uint8_t>(value);
    });
  }
}

}  // namespace

void shrink(const Input& input, const ShrinkGoal& goal) {
  MazeShrinker shrinker(input, goal);
  shrinker.repeat([&] {
    cut_seconds(shrinker);
    shrinker.drop_items(&Input::runners);
    drop_walls(shrinker);
    for (bool cropped = true; cropped;) cropped = crop_once(shrinker);
    if (shrinker.best().size > limits_of(Scope::judge).min_size) gather(shrinker);
  });
  weaken_walls(shrinker);
}

}  // namespace gridstep::maze
