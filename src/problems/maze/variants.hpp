// Wrong versions of the rules' steps, as real solutions have them.
#pragma once

#include "problems/maze/rules.hpp"

namespace gridstep::maze {

using Move = std::function<void(State&)>;
using Choose = std::function<std::vector<Rect>(const State&)>;

/// Each that is given takes the place of that step of the rules.
struct Phases {
  Move move;
  Move leave;
  std::function<bool(const State&)> is_over;
  Choose choose;
  std::function<void(State&, Rect)> rotate;
};

class WrongMaze : public Maze {
 public:
  WrongMaze(const Record& input, Phases wrong) : Maze(input), wrong_(std::move(wrong)) {}

 protected:
  void move_runners(Run& run) override {
    wrong_.move ? wrong_.move(*this) : Maze::move_runners(run);
  }
  void let_out() override { wrong_.leave ? wrong_.leave(*this) : Maze::let_out(); }
  bool is_over() const override { return wrong_.is_over ? wrong_.is_over(*this) : Maze::is_over(); }
  std::vector<Rect> find_squares() override {
    return wrong_.choose ? wrong_.choose(*this) : Maze::find_squares();
  }
  void rotate(Rect square) override {
    wrong_.rotate ? wrong_.rotate(*this, square) : Maze::rotate(square);
  }

 private:
  Phases wrong_;
};

/// A choice of cell for the runner on `from`.
using Route = std::function<Cell(const State&, Cell from)>;
Cell horizontal_first(const State& state, Cell from);
Cell never_sidestep(const State& state, Cell from);
Cell around_runners(const State& state, Cell from);
/// Along a shortest path round the walls. Without `detours` it must be as short as with no walls.
Route by_whole_path(bool detours);

/// In input order, on the live positions.
Move move_by(Route route);
/// Goes through the cells in reading order, so whoever steps down or right is found again.
void move_cell_by_cell(State& state);
/// Takes the occupied cells in turn, and empties each. Whoever has just arrived on it moves again,
/// or is lost if `loses_arrivals`.
Move move_by_listed_cells(bool in_reading_order, bool loses_arrivals);
void move_around_old_places(State& state);
void move_and_merge(State& state);
/// Everyone moves, but a stack's step counts once: any step, or only that onto the exit.
Move move_counting_cells(bool only_onto_exit);
/// The runner after one who leaves is skipped, as when a list shrinks inside its own loop.
void move_and_skip(State& state);
void let_out_uncounted(State& state);
/// Removes by the indices that the leavers had before the first was removed.
void let_out_by_old_indices(State& state);
/// The runner after one who is removed is not looked at.
void let_out_and_skip(State& state);

Rect best_square_for(const State& state, Cell runner);
/// Picks a runner, and takes that runner's best square.
Choose choose_by_runner(std::function<Rank(const State&, const Runner&)> rank);
/// The first by the rules among the squares that `allowed` lets through.
Choose choose_among(std::function<bool(const State&, Rect)> allowed);
/// The right runner and size, with the corner as low (or as far right) as it can be.
Choose choose_late_corner(bool rows, bool cols);

/// Only squares that have the exit in a corner, or that an edge of the maze has pushed from there.
std::vector<Rect> choose_exit_in_corner(const State& state);

/// How far past each side of a square a wrong inside test reaches.
using Slack = Rect;
constexpr Rect loosened(Rect square, Slack slack) {
  return {square.top - slack.top, square.left - slack.left, square.bottom + slack.bottom,
          square.right + slack.right};
}
/// The first square that passes wrong inside tests. If `knows_side`, only the right size is tried.
Choose choose_loosely(Slack for_runner, Slack for_exit, bool knows_side);

void rotate_anticlockwise(State& state, Rect square);
void rotate_without_wear(State& state, Rect square);
void rotate_one_of_each_stack(State& state, Rect square);
/// Goes through the square in reading order, so whoever lands further on turns again.
void rotate_cell_by_cell(State& state, Rect square);
/// Turns the walls with no copy, as a shallow one gives. Each cell in reading order is written to
/// its new place if `pushes`, and otherwise fetched from its old one.
void rotate_walls_in_place(State& state, Rect square, bool pushes);

}  // namespace gridstep::maze
