// Wrong versions of the reference's phases, as real solutions have them.
#pragma once

#include <array>

#include "problems/maze/reference.hpp"

namespace gridstep::maze {

using Move = decltype(Phases::move);
using Choose = decltype(Phases::choose);

/// A choice of cell for the runner on `from`.
using Route = std::function<Cell(const State&, Cell from)>;
Cell horizontal_first(const State& state, Cell from);
Cell never_sidestep(const State& state, Cell from);
Cell around_runners(const State& state, Cell from);

/// In input order, on the live positions.
Move move_by(Route route);
/// Goes through the cells in reading order, so whoever steps down or right is found again.
std::vector<Step> move_cell_by_cell(State& state);
std::vector<Step> move_around_old_places(State& state);
std::vector<Step> move_and_merge(State& state);
/// Everyone moves, but a stack's step counts once.
std::vector<Step> move_counting_cells(State& state);
std::vector<Runner> let_out_uncounted(State& state);

/// Lower is better.
using Rank = std::array<int, 4>;
Rect best_square_for(const State& state, Cell runner);
/// Picks a runner, and takes that runner's best square.
Choose choose_by_runner(std::function<Rank(const State&, const Runner&)> rank);
/// The first by the rules among the squares that `allowed` lets through.
Choose choose_among(std::function<bool(const State&, Rect)> allowed);
std::vector<Rect> choose_column_first(const State& state);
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
