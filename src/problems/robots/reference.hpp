// The game as the rules tell it.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include "problems/robots/input.hpp"

namespace gridstep::robots {

struct Step {
  Cell to;
  Cell from;

  friend auto operator<=>(const Step&, const Step&) = default;
};

/// Where a robot goes when the player is on `player`.
constexpr Cell chase(Cell robot, Cell player) {
  return robot + Cell{sign(player.row - robot.row), sign(player.col - robot.col)};
}

/// Calls `visit` with each group of steps that end on one cell. `steps` must be sorted.
template <typename Visit>
void for_each_arrival(std::span<const Step> steps, Visit visit) {
  while (!steps.empty()) {
    std::size_t count = 1;
    while (count < steps.size() && steps[count].to == steps[0].to) ++count;
    visit(steps.first(count));
    steps = steps.subspan(count);
  }
}

Cell move_player(Cell player, char key);                   // Rule 1
bool player_is_on_robot(const State& state);               // Rules 2 and 4
std::vector<Step> step_robots(const State& state);         // Rule 3, sorted
std::vector<Cell> survivors(std::span<const Step> steps);  // Rule 5

/// A wrong variant replaces one of these.
struct Phases {
  std::function<Cell(Cell, char)> move = move_player;
  std::function<bool(const State&)> steps_on_robot = player_is_on_robot;
  std::function<std::vector<Step>(const State&)> step = step_robots;
  std::function<bool(const State&)> is_caught = player_is_on_robot;
  std::function<std::vector<Cell>(std::span<const Step>)> explode = survivors;
};

/// Is told each phase, with the state after it.
class Observer {
 public:
  virtual ~Observer() = default;
  virtual void moved(const State& /*state*/, Cell /*from*/, char /*key*/) {}
  virtual void stepped(const State& /*state*/, std::span<const Step> /*steps*/) {}
  virtual void exploded(const State& /*state*/, std::span<const Step> /*steps*/) {}
};

State start_state(const Input& input);
void play_move(State& state, char key, const Phases& phases, Observer& observer);
State play(const Input& input, const Phases& phases, Observer& observer);
State play(const Input& input, const Phases& phases = {});

}  // namespace gridstep::robots
