// A seed must keep its bytes in `gen`, so these draws, and their order, never change.
#include <algorithm>

#include "rules.hpp"

namespace gridstep::robots {
namespace {

std::string random_walk(Random& random, const Input& input, int moves) {
  std::string keys;
  for (Cell player = input.player; std::ssize(keys) < moves;) {
    const auto key = static_cast<char>(random.between('1', '9'));
    if (!whole_grid(input.rows, input.cols).contains(player + key_offset(key))) continue;
    keys += key;
    player = player + key_offset(key);
  }
  return keys;
}

/// Most games last to the end, some to the last move but one, and some are lost anywhere.
Input lasting(Random& random, Input input) {
  const int moves = static_cast<int>(input.moves.size());
  make_last(input, random.pick({moves, moves, moves, moves - 1, random.between(0, moves)}));
  return input;
}

// Braces evaluate in order, so these may draw more than once.
Input tiny_game(Random& random) {
  Recipe recipe{random.between(1, 7), random.between(1, 7), random.pick({5, 15, 30, 50}),
                random.pick({1, 1, 2, 2, 3, 4})};
  if (random.percent(50)) recipe.rows = recipe.cols;
  return lasting(random, random_game(random, recipe));
}

Input small_game(Random& random) {
  return lasting(random, random_game(random, {random.between(3, 16), random.between(3, 16),
                                              random.between(3, 60), random.between(2, 14)}));
}

Input thin_game(Random& random) {
  Recipe recipe{random.between(1, 3), judge_limits.side, random.between(2, 60),
                random.between(1, judge_limits.moves)};
  if (random.percent(50)) std::swap(recipe.rows, recipe.cols);
  return lasting(random, random_game(random, recipe));
}

/// The pieces are on and near the last row and column, where arrays end.
Input far_edge(Random& random) {
  constexpr int last = judge_limits.side - 1;
  Input input{last + 1, last + 1, {last, last}, {}, {}};
  for (int line = 0; line < last - 3; ++line) {
    if (random.percent(20)) input.robots.push_back({line, last});
    if (random.percent(20)) input.robots.push_back({last, line});
  }
  input.moves = random.percent(50) ? "55" : random_walk(random, input, random.between(1, 4));
  return lasting(random, std::move(input));
}

Input full_game(Random& random, int robot_percent) {
  return lasting(random, random_game(random, {judge_limits.side, judge_limits.side, robot_percent,
                                              judge_limits.moves}));
}

/// As many robots as can be, for as long as can be.
Input packed_game(Random& random) {
  Input input = random_game(random, {judge_limits.side, judge_limits.side, 100, 1});
  input.moves.assign(judge_limits.moves, '5');
  make_last(input, judge_limits.moves);
  return input;
}

auto recorded(std::function<Input(Random&)> make) {
  return [make = std::move(make)](const Format& format, Random& random) {
    return record_of(format, make(random));
  };
}

}  // namespace

Input random_game(Random& random, const Recipe& recipe) {
  const int cells = recipe.rows * recipe.cols;
  Input input{recipe.rows, recipe.cols, cell_at(random.between(0, cells - 1), recipe.cols), {}, {}};
  for (int at = 0; at < cells; ++at) {
    const Cell cell = cell_at(at, recipe.cols);
    if (cell != input.player && random.percent(recipe.robot_percent)) input.robots.push_back(cell);
  }
  input.moves = random_walk(random, input, recipe.moves);
  return input;
}

// A robot that reaches the player has met no other, so taking it off the start board changes
// nothing that happened before. One pass therefore finds them all.
void make_last(Input& input, std::ptrdiff_t moves) {
  std::vector<Step> alive;  // `from` is where each started.
  alive.reserve(input.robots.size());
  for (const Cell robot : input.robots) alive.push_back({robot, robot});
  Bits deadly(flat_index({input.rows, 0}, input.cols));
  Cell player = input.player;
  for (const char key : std::string_view(input.moves).substr(0, moves)) {
    player = player + key_offset(key);
    for (Step& robot : alive) robot.to = robot.to + step_towards(robot.to, player);
    std::ranges::stable_sort(alive, {}, &Step::to);
    std::vector<Step> alone;
    for_each_arrival(alive, [&](std::span<const Step> arrivals) {
      if (arrivals[0].to == player) {
        for (const Step& robot : arrivals) deadly.set(flat_index(robot.from, input.cols));
      } else if (arrivals.size() == 1) {
        alone.push_back(arrivals[0]);
      }
    });
    alive = std::move(alone);
  }
  std::erase_if(input.robots,
                [&](Cell robot) { return deadly.test(flat_index(robot, input.cols)); });
}

std::vector<Generator> generators() {
  return {{"tiny", Size::tiny, 100, recorded(tiny_game)},
          {"small", Size::small, 150, recorded(small_game)},
          {"thin", Size::large, 16, recorded(thin_game)},
          {"far-edge", Size::large, 6, recorded(far_edge)},
          {"sparse", Size::max, 2, recorded([](Random& random) { return full_game(random, 2); })},
          {"dense", Size::max, 1, recorded([](Random& random) { return full_game(random, 30); })},
          {"packed", Size::max, 1, recorded(packed_game)}};
}

}  // namespace gridstep::robots
