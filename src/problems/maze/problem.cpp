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

/// Probes come from here. Few runners and seconds show one mistake and no other, and walls of many
/// strengths tell the ways of turning them wrongly apart, which the kit's repeated values do not.
Record short_game(const Format& format, Random& random) {
  constexpr int percent_stacked = 8;
  const int size = random.pick({4, 4, 4, 5, 5, 6});
  const int runners = random.pick({1, 1, 1, 2, 2, 2, 2, 3, 3, 4, 5, 6});
  Input input{size, random.pick({1, 1, 2, 2, 2, 3, 3, 4}), {}, {}, {}};
  const int percent_walled = random.pick({0, 0, 15, 30, 55});
  const int strongest = random.pick({2, 5, max_strength});
  for (int at = 0; at < size * size; ++at) {
    const int strength = random.percent(percent_walled) ? random.between(1, strongest) : 0;
    input.walls.push_back(static_cast<std::uint8_t>(strength));
  }
  const auto any_cell = [&] { return cell_at(random.between(0, size * size - 1), size); };
  input.exit = any_cell();
  wall_at(input, input.exit) = 0;
  while (std::ssize(input.runners) < runners) {
    const bool is_stacked = !input.runners.empty() && random.percent(percent_stacked);
    const Cell cell = is_stacked ? input.runners.back() : any_cell();
    if (cell == input.exit) continue;
    input.runners.push_back(cell);
    wall_at(input, cell) = 0;
  }
  return record_of(format, input);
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
  all.front().make = short_game;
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
