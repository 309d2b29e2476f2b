#pragma once

#include "kernels/robots/input.hpp"
#include "problems/robots/words.hpp"

namespace gridstep::robots {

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

Input input_of(const Record& input);
Record record_of(const Format& format, const Input& input);

class Robots : public Simulation {
 public:
  explicit Robots(const Input& input);
  explicit Robots(const Record& input) : Robots(input_of(input)) {}

  void turn(Run& run) override;
  std::string answer() const override;
  std::string shown_answer() const override;
  Rect area() const override { return board; }
  Cell focus() const override { return player; }
  void draw(Drawing& drawing) const override;
  void introduce(Run& run) const override;
  void conclude(Run& run) const override;
  void save(Record& input) const override;

  std::vector<Cell> robot_cells() const;

  Rect board;
  Cell player;
  std::vector<Step> robots;  ///< Sorted. They are on the move only while their step is shown.
  std::string moves;
  int moves_made = 0;
  bool lost = false;
  std::vector<Cell> explosions;  ///< Of the last move.

 protected:
  // A wrong variant replaces one of these.
  virtual void step_robots(Run& run);
  virtual bool survives(std::span<const Step> arrivals) const { return arrivals.size() == 1; }

 private:
  void move_player(Run& run);
  void tell_steps(Run& run) const;
  void explode(Run& run);
};

/// One move from `state`. Of the result, only the pieces and `lost` mean anything.
Robots after_move(const State& state, char key);

struct Recipe {
  int rows;
  int cols;
  int robot_percent;
  int moves;
};

/// Robots anywhere, and a walk that stays on the board.
Input random_game(Random& random, const Recipe& recipe);

/// Takes off the board the robots that would catch the player within the first `moves`. A random
/// board loses within a turn or two, and so tests almost nothing.
void make_last(Input& input, std::ptrdiff_t moves);

std::vector<Generator> generators();   // generate.cpp
std::vector<KnownMistake> mistakes();  // mistakes.cpp
FastSolver fast_solver();              // api.cpp

}  // namespace gridstep::robots
