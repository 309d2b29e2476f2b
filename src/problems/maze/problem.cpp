// How inputs are generated, and the problem's definition.
#include "api.hpp"

namespace gridstep::maze {
namespace {

/// Strong walls on nearly every cell, so that the runners stay where they are for long.
Record walled_in(Record input, Random& random) {
  Grid<int> walls = input.grid("walls");
  for (const Cell cell : cells_of(walls.area()))
    walls[cell] = random.percent(95) ? max_strength - random.between(0, 1) : 0;
  for (const Cell runner : input.cells("runners")) walls[runner] = 0;
  walls[input.cell("exit")] = 0;
  input.set("walls", walls);
  return input;
}

/// The exit and one runner at opposite edges, so that only the whole maze holds both.
Record far_apart(const Format& format, Random& random) {
  const Size size = random.percent(50) ? Size::small : Size::large;
  Record input = random_input(format, random, size, {{"M", 1}});
  const Rect whole = input.grid("walls").area();
  Cell exit{whole.top, random.between(whole.left, whole.right)};
  Cell runner{whole.bottom, random.between(whole.left, whole.right)};
  for (int turns = random.between(0, 3); turns > 0; --turns) {
    exit = turned_clockwise(exit, whole);
    runner = turned_clockwise(runner, whole);
  }
  input.set("exit", exit);
  input.set("runners", std::vector{runner});
  return walled_in(input, random);
}

/// So little happens in it that it shows one mistake and no other, as a probe should.
Record short_game(const Format& format, Random& random) {
  // Braces evaluate in order.
  const Given sizes{{"N", random.pick({4, 4, 4, 5, 5, 6})},
                    {"M", random.pick({1, 1, 1, 2, 2, 2, 2, 3, 3, 4})},
                    {"K", random.pick({1, 1, 2, 2, 2, 3, 3, 4})}};
  Record input = random_input(format, random, Size::tiny, sizes);
  if (random.percent(40)) input.set("walls", Grid<int>(input.grid("walls").area()));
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
    Record input = walled_in(random_input(format, random, Size::max), random);
    if (!played(Maze(input), input.turns()).runners.empty()) return input;
  }
}

std::vector<Generator> generators() {
  std::vector<Generator> all = usual_generators();
  mix_in(all.front(), 85, short_game);
  add_generators(all, {{"crowd", Size::large, 20, one_crowd},
                       {"far-apart", Size::large, 30, far_apart},
                       {"longest", Size::max, 6, longest_game}});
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
