#include "problems/robots/reference.hpp"

#include <algorithm>

namespace gridstep::robots {

Cell move_player(Cell player, char key) { return player + key_offset(key); }

bool player_is_on_robot(const State& state) {
  return std::ranges::find(state.robots, state.player) != state.robots.end();
}

std::vector<Step> step_robots(const State& state) {
  std::vector<Step> steps;
  steps.reserve(state.robots.size());
  for (const Cell robot : state.robots) steps.push_back({chase(robot, state.player), robot});
  // Nearly sorted already, which a merge sort likes.
  std::ranges::stable_sort(steps, {}, &Step::to);
  return steps;
}

std::vector<Cell> survivors(std::span<const Step> steps) {
  std::vector<Cell> alone;
  for_each_arrival(steps, [&](std::span<const Step> arrivals) {
    if (arrivals.size() == 1) alone.push_back(arrivals[0].to);
  });
  return alone;
}

State start_state(const Input& input) {
  State state{0, false, input.player, input.robots};
  std::ranges::sort(state.robots);
  return state;
}

void play_move(State& state, char key, const Phases& phases, Observer& observer) {
  ++state.moves_made;
  const Cell from = state.player;
  state.player = phases.move(from, key);
  state.lost = phases.steps_on_robot(state);
  observer.moved(state, from, key);
  if (state.lost) return;

  const std::vector<Step> steps = phases.step(state);
  State stepped{state.moves_made, false, state.player, {}};
  for (const Step& step : steps) stepped.robots.push_back(step.to);
  state.lost = stepped.lost = phases.is_caught(stepped);
  observer.stepped(stepped, steps);
  if (state.lost) return;

  state.robots = phases.explode(steps);
  observer.exploded(state, steps);
}

State play(const Input& input, const Phases& phases, Observer& observer) {
  State state = start_state(input);
  for (const char key : input.moves) {
    if (state.lost) break;
    play_move(state, key, phases, observer);
  }
  return state;
}

State play(const Input& input, const Phases& phases) {
  Observer nobody;
  return play(input, phases, nobody);
}

}  // namespace gridstep::robots
