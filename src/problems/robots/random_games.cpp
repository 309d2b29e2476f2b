// Random games of any size, for the generators and for `play`.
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

}  // namespace gridstep::robots
