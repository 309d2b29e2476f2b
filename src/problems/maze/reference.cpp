#include "problems/maze/reference.hpp"

#include <algorithm>
#include <set>

namespace gridstep::maze {

Cell next_cell(const State& state, Cell from) {
  const Ways ways = ways_towards(from, state.exit);
  for (const Cell to : {ways.vertical, ways.horizontal}) {
    if (to != from && wall_at(state, to) == 0) return to;
  }
  return from;
}

std::vector<Step> move_runners(State& state) {
  std::vector<Step> steps;
  steps.reserve(state.runners.size());
  for (Runner& runner : state.runners) {
    steps.push_back({runner.id, runner.at, next_cell(state, runner.at)});
    if (steps.back().to != runner.at) ++state.steps;
    runner.at = steps.back().to;
  }
  return steps;
}

std::vector<Runner> let_out(State& state) {
  const auto on_exit = [&](const Runner& runner) { return runner.at == state.exit; };
  std::vector<Runner> left;
  std::ranges::copy_if(state.runners, std::back_inserter(left), on_exit);
  std::erase_if(state.runners, on_exit);
  return left;
}

bool nobody_left(const State& state) { return state.runners.empty(); }

std::vector<Rect> squares_holding(const State& state, Cell runner, int side) {
  const Rect both = joined(single_cell(runner), single_cell(state.exit));
  const int last = state.size - side;
  std::vector<Rect> squares;
  for (int top = std::max(0, both.bottom - side + 1); top <= std::min(both.top, last); ++top) {
    for (int left = std::max(0, both.right - side + 1); left <= std::min(both.left, last); ++left) {
      squares.push_back(square_at({top, left}, side));
    }
  }
  return squares;
}

int least_side(const State& state) {
  int side = state.size;
  for (const Runner& runner : state.runners)
    side = std::min(side, chebyshev(runner.at, state.exit) + 1);
  return side;
}

std::vector<Rect> smallest_squares(const State& state) {
  const int side = least_side(state);
  std::set<Cell> nearest;
  for (const Runner& runner : state.runners) {
    if (chebyshev(runner.at, state.exit) < side) nearest.insert(runner.at);
  }
  std::set<Rect> squares;  // Ordered by top row, then left column.
  for (const Cell runner : nearest) {
    for (const Rect square : squares_holding(state, runner, side)) squares.insert(square);
  }
  return {squares.begin(), squares.end()};
}

namespace {

void rotate_walls(State& state, Rect square) {
  std::vector<std::uint8_t> before;
  for (int row = square.top; row <= square.bottom; ++row) {
    std::copy_n(&wall_at(state, {row, square.left}), square.width(), std::back_inserter(before));
  }
  auto strength = before.begin();
  for (int row = square.top; row <= square.bottom; ++row) {
    for (int col = square.left; col <= square.right; ++col, ++strength) {
      wall_at(state, turned_clockwise({row, col}, square)) = *strength > 0 ? *strength - 1 : 0;
    }
  }
}

}  // namespace

void rotate_square(State& state, Rect square) {
  rotate_walls(state, square);
  for (Runner& runner : state.runners) {
    if (square.contains(runner.at)) runner.at = turned_clockwise(runner.at, square);
  }
  if (square.contains(state.exit)) state.exit = turned_clockwise(state.exit, square);
}

State start_state(const Input& input) {
  State state{input.size, 0, 0, input.walls, {}, input.exit};
  for (const Cell cell : input.runners) {
    state.runners.push_back({static_cast<int>(state.runners.size()), cell});
  }
  return state;
}

bool play_second(State& state, const Phases& phases, Observer& observer) {
  ++state.seconds_played;
  const std::vector<Step> steps = phases.move(state);
  const std::vector<Runner> left = phases.leave(state);
  observer.moved(state, steps, left);
  if (phases.is_over(state)) return false;

  const std::vector<Rect> squares = phases.choose(state);
  if (squares.empty()) return true;
  observer.chose(state, squares);

  phases.rotate(state, squares.front());
  observer.rotated(state, squares.front());
  return true;
}

State play(const Input& input, const Phases& phases, Observer& observer) {
  State state = start_state(input);
  bool going = true;
  while (going && state.seconds_played < input.seconds)
    going = play_second(state, phases, observer);
  return state;
}

State play(const Input& input, const Phases& phases) {
  Observer nobody;
  return play(input, phases, nobody);
}

}  // namespace gridstep::maze
