// How inputs are generated, and the problem's definition.
#include "api.hpp"

namespace gridstep::maze {
namespace {

/// The exit and one runner at opposite edges, so that only the whole maze holds both.
Record far_apart(const Format& format, Random& random) {
  const Size size = random.percent(50) ? Size::small : Size::large;
  Record input = random_input(format, random, size, {{"M", 1}});
  Grid<int> walls = input.grid("walls");
  const Rect whole = walls.area();
  Cell exit{whole.top, random.between(whole.left, whole.right)};
  Cell runner{whole.bottom, random.between(whole.left, whole.right)};
  for (int turns = random.between(0, 3); turns > 0; --turns) {
    exit = turned_clockwise(exit, whole);
    runner = turned_clockwise(runner, whole);
  }
  // Walls keep the runner from coming nearer before the square is chosen.
  for (const Cell cell : cells_of(whole))
    walls[cell] = cell == exit || cell == runner ? 0 : random.between(1, max_strength);
  input.set("walls", walls);
  input.set("exit", exit);
  input.set("runners", std::vector{runner});
  return input;
}

/// Every runner on one cell, which a board that holds one runner to a cell cannot keep.
Record one_crowd(const Format& format, Random& random) {
  Record input = random_input(format, random, Size::large, {{"M", judge_limits.runners}});
  input.set("runners", std::vector(judge_limits.runners, input.cells("runners")[0]));
  return input;
}

/// Somebody is still inside after the last second that the limits allow.
Record longest_game(const Format& format, Random& random) {
  while (true) {
    Record input = random_input(format, random, Size::max);
    if (!played(Maze(input), input.turns()).runners.empty()) return input;
  }
}

std::vector<Generator> generators() {
  std::vector<Generator> all = usual_generators();
  add_generators(all, {{"crowd", Size::large, 20, one_crowd},
                       {"far-apart", Size::large, 30, far_apart},
                       {"longest", Size::max, 12, longest_game}});
  return all;
}

/// A wall must outlast the rotations to matter, so that much strength says nothing.
std::vector<Message> traits(const Record& input) {
  std::vector<Message> clauses = large_sizes(input);
  const int strongest = std::ranges::max(input.values("walls"));
  if (strongest > 0)
    clauses.push_back(strongest > input["K"] ? say::has_strength(strongest) : say::has_wall);
  return clauses;
}

}  // namespace

Definition definition() {
  return {.aliases = {"maze-runner"},
          .statement = say::statement,
          .format = format_text(),
          .labels = {{"runners", say::runner_number}, {"exit", say::exit_label}},
          .start = start_game<Maze>,
          .mistakes = mistakes,
          .generators = generators,
          .traits = traits,
          .kernel = fast_solver()};
}

}  // namespace gridstep::maze
