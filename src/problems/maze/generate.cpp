// A seed must keep its bytes in `gen`, so these draws, and their order, never change.
#include "api.hpp"

namespace gridstep::maze {
namespace {

struct Recipe {
  int size;
  int runners;
  int seconds;
  int wall_percent;
  int stack_percent = 0;  ///< The chance that a runner starts on the cell of the one before.
  int weakest = 1;
  int strongest = max_strength;
};

Input random_maze(Random& random, const Recipe& recipe) {
  Input input{recipe.size, recipe.seconds, {}, {}, {}};
  const int cells = recipe.size * recipe.size;
  for (int at = 0; at < cells; ++at) {
    const bool walled = random.percent(recipe.wall_percent);
    input.walls.push_back(
        static_cast<std::uint8_t>(walled ? random.between(recipe.weakest, recipe.strongest) : 0));
  }
  input.exit = cell_at(random.between(0, cells - 1), recipe.size);
  wall_at(input, input.exit) = 0;
  while (std::ssize(input.runners) < recipe.runners) {
    const bool stacked = !input.runners.empty() && random.percent(recipe.stack_percent);
    const Cell cell =
        stacked ? input.runners.back() : cell_at(random.between(0, cells - 1), recipe.size);
    if (cell == input.exit) continue;
    input.runners.push_back(cell);
    wall_at(input, cell) = 0;
  }
  return input;
}

// Braces evaluate in order, so these may draw more than once.
Input tiny_maze(Random& random) {
  return random_maze(
      random, {random.pick({4, 4, 4, 5, 5, 6}), random.pick({1, 1, 1, 2, 2, 2, 2, 3, 3, 4, 5, 6}),
               random.pick({1, 1, 2, 2, 2, 3, 3, 4}), random.pick({0, 0, 15, 30, 55}), 8, 1,
               random.pick({2, 5, 9})});
}

Input small_maze(Random& random) {
  return random_maze(random, {random.between(4, 7), random.between(1, 6), random.between(2, 15),
                              random.between(10, 80), 10});
}

Input wide_maze(Random& random) {
  return random_maze(random,
                     {random.between(8, judge_limits.max_size), random.pick({1, 1, 2, 3, 5, 10}),
                      random.pick({1, 3, 10, 30, 100}), random.between(0, 95), 5});
}

Input crowded_maze(Random& random) {
  return random_maze(random,
                     {random.between(4, judge_limits.max_size), judge_limits.runners,
                      random.between(1, 20), random.between(0, 70), random.pick({0, 60, 100})});
}

/// Only the whole maze holds the exit and a runner.
Input far_corners(Random& random) {
  Input input =
      random_maze(random, {random.between(4, judge_limits.max_size), 1, random.between(1, 12), 90});
  const Rect whole = whole_grid(input.size, input.size);
  input.exit = {0, random.between(0, whole.right)};
  input.runners = {{whole.bottom, random.between(0, whole.right)}};
  for (int turns = random.between(0, 3); turns > 0; --turns) {
    input.exit = turned_clockwise(input.exit, whole);
    input.runners[0] = turned_clockwise(input.runners[0], whole);
  }
  wall_at(input, input.exit) = wall_at(input, input.runners[0]) = 0;
  return input;
}

Input full_maze(Random& random) {
  return random_maze(random, {judge_limits.max_size, judge_limits.runners, judge_limits.seconds,
                              random.between(20, 95)});
}

/// Somebody is still inside after the last second.
Input lasting_maze(Random& random) {
  while (true) {
    Input input = random_maze(
        random, {judge_limits.max_size, judge_limits.runners, judge_limits.seconds, 95, 0, 8});
    if (!played(Maze(start_state(input)), input.seconds).runners.empty()) return input;
  }
}

auto recorded(std::function<Input(Random&)> make) {
  return [make = std::move(make)](const Format& format, Random& random) {
    return record_of(format, make(random));
  };
}

}  // namespace

std::vector<Generator> generators() {
  return {{"tiny", Size::tiny, 100, recorded(tiny_maze)},
          {"small", Size::small, 150, recorded(small_maze)},
          {"crowd", Size::large, 40, recorded(crowded_maze)},
          {"far-corners", Size::large, 30, recorded(far_corners)},
          {"wide", Size::large, 60, recorded(wide_maze)},
          {"full", Size::max, 12, recorded(full_maze)},
          {"all-seconds", Size::max, 6, recorded(lasting_maze)}};
}

}  // namespace gridstep::maze
