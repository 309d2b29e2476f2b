#pragma once

#include "kernels/maze/input.hpp"
#include "problems/maze/words.hpp"

namespace gridstep::maze {

/// The cells that would bring a runner nearer the exit. Each is `from` where there is none.
struct Ways {
  Cell vertical;
  Cell horizontal;
};

constexpr Ways ways_towards(Cell from, Cell exit) {
  return {from + Cell{sign(exit.row - from.row), 0}, from + Cell{0, sign(exit.col - from.col)}};
}

constexpr Rect square_at(Cell corner, int side) { return rect_at(corner, side, side); }

/// Where the runner on `from` goes.
Cell next_cell(const State& state, Cell from);
/// The squares with this side, inside the maze, that hold the exit and `runner`, in reading order.
std::vector<Rect> squares_holding(const State& state, Cell runner, int side);
/// Of the smallest square that holds the exit and a runner.
int least_side(const State& state);
/// All that tie, in reading order.
std::vector<Rect> smallest_squares(const State& state);
void rotate_square(State& state, Rect square);

State start_state(const Input& input);
Input input_of(const Record& input);
Record record_of(const Format& format, const Input& input);

class Maze : public Simulation, public State {
 public:
  explicit Maze(State state) : State(std::move(state)) {}
  explicit Maze(const Record& input) : State(start_state(input_of(input))) {}

  void turn(Run& run) override;
  std::string answer() const override { return answer_text({steps, exit}); }
  Rect area() const override { return whole_grid(size, size); }
  Cell focus() const override { return exit; }
  void draw(Drawing& drawing) const override;
  void introduce(Run& run) const override;
  void conclude(Run& run) const override;
  void save(Record& input) const override;

  bool knows_numbers = true;  ///< The kernel does not keep which runner is which.

 protected:
  // A wrong variant replaces one of these. If it finds no square, none turns.
  virtual void move_runners(Run& run);
  virtual void let_out() {
    std::erase_if(runners, [this](const Runner& runner) { return runner.at == exit; });
  }
  virtual bool is_over() const { return runners.empty(); }
  virtual std::vector<Rect> find_squares() { return smallest_squares(*this); }
  virtual void rotate(Rect square) { rotate_square(*this, square); }

 private:
  void tell_step(Run& run, const Runner& runner, Cell to) const;
  void tell_leavers(Run& run) const;
  void turn_square(Run& run, Rect square);
};

std::vector<Generator> generators();   // generate.cpp
std::vector<KnownMistake> mistakes();  // mistakes.cpp
FastSolver fast_solver();              // api.cpp

}  // namespace gridstep::maze
