// The game as the rules tell it.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include "problems/maze/input.hpp"

namespace gridstep::maze {

struct Step {
  int runner = 0;
  Cell from;
  Cell to;  ///< Equals `from` for a runner who stays.
};

/// The cells that would bring a runner nearer the exit. Each is `from` where there is none.
struct Ways {
  Cell vertical;
  Cell horizontal;
};

constexpr Ways ways_towards(Cell from, Cell exit) {
  return {from + Cell{sign(exit.row - from.row), 0}, from + Cell{0, sign(exit.col - from.col)}};
}

constexpr Rect square_at(Cell corner, int side) {
  return {corner.row, corner.col, corner.row + side - 1, corner.col + side - 1};
}

/// Where the runner on `from` goes.
Cell next_cell(const State& state, Cell from);
/// The squares with this side, inside the maze, that hold the exit and `runner`; best first.
std::vector<Rect> squares_holding(const State& state, Cell runner, int side);
/// Of the smallest square that holds the exit and a runner.
int least_side(const State& state);

std::vector<Step> move_runners(State& state);            // Rule 1
std::vector<Runner> let_out(State& state);               // Rule 2
bool nobody_left(const State& state);                    // Rule 3
std::vector<Rect> smallest_squares(const State& state);  // Rule 4: all that tie, the winner first
void rotate_square(State& state, Rect square);           // Rule 5

/// A wrong variant replaces one of these. If `choose` gives no square, none turns.
struct Phases {
  std::function<std::vector<Step>(State&)> move = move_runners;
  std::function<std::vector<Runner>(State&)> leave = let_out;
  std::function<bool(const State&)> is_over = nobody_left;
  std::function<std::vector<Rect>(const State&)> choose = smallest_squares;
  std::function<void(State&, Rect)> rotate = rotate_square;
};

/// Is told each phase, with the state after it.
class Observer {
 public:
  virtual ~Observer() = default;
  virtual void moved(const State& /*state*/, std::span<const Step> /*steps*/,
                     std::span<const Runner> /*left*/) {}
  virtual void chose(const State& /*state*/, std::span<const Rect> /*squares*/) {}
  virtual void rotated(const State& /*state*/, Rect /*square*/) {}
};

State start_state(const Input& input);
/// False once the game is over by rule 3.
bool play_second(State& state, const Phases& phases, Observer& observer);
State play(const Input& input, const Phases& phases, Observer& observer);
State play(const Input& input, const Phases& phases = {});

inline Result result_of(const State& state) { return {state.steps, state.exit}; }

}  // namespace gridstep::maze
