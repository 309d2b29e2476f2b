// Wrong variants of rule 4, in which the square is chosen.
#pragma once

#include "rules.hpp"

namespace gridstep::maze {

inline constexpr int shortest_side = 2;

/// A wrong search may find no square, and then nothing turns.
struct MayFindNoSquare : Maze {
  using Maze::Maze;
  void turn_one_of(Run& run, const std::vector<Rect>& squares) override {
    if (!squares.empty()) Maze::turn_one_of(run, squares);
  }
};

/// Follows the rules, but only among the squares that it tries.
struct SkipsSquares : MayFindNoSquare {
  using MayFindNoSquare::MayFindNoSquare;
  std::vector<Rect> smallest_squares() const override {
    std::vector<Rect> squares;
    for (int side = shortest_side; side <= size && squares.empty(); ++side) {
      for (const Runner& runner : runners) {
        std::ranges::copy_if(squares_holding(runner.at, side), std::back_inserter(squares),
                             [this](Rect square) { return tries(square); });
      }
    }
    std::ranges::sort(squares);
    return squares;
  }
  virtual bool tries(Rect square) const = 0;
};

struct SkipsLastRow : SkipsSquares {
  using SkipsSquares::SkipsSquares;
  bool tries(Rect square) const override { return square.bottom < area().bottom; }
};

struct SkipsLastColumn : SkipsSquares {
  using SkipsSquares::SkipsSquares;
  bool tries(Rect square) const override { return square.right < area().right; }
};

struct SkipsLastRowAndColumn : SkipsLastRow {
  using SkipsLastRow::SkipsLastRow;
  bool tries(Rect square) const override {
    return SkipsLastRow::tries(square) && square.right < area().right;
  }
};

struct SkipsWholeMaze : SkipsSquares {
  using SkipsSquares::SkipsSquares;
  bool tries(Rect square) const override { return square != area(); }
};

/// Tries only squares that have the exit in a corner, or that an edge has pushed from there.
struct PutsExitInCorner : SkipsSquares {
  using SkipsSquares::SkipsSquares;
  bool tries(Rect square) const override {
    return (square.top == exit.row || square.bottom == exit.row || square.top == 0) &&
           (square.left == exit.col || square.right == exit.col || square.left == 0);
  }
};

/// Takes only the side from the runner who is fewest steps away, and then looks for any square.
struct TakesSideFromNearest : SkipsSquares {
  using SkipsSquares::SkipsSquares;
  bool tries(Rect square) const override {
    const auto rank = [this](const Runner& runner) {
      return std::pair(manhattan(runner.at, exit), runner.at);
    };
    return square.width() == side_for(std::ranges::min(runners, {}, rank).at);
  }
};

/// Picks the runner of the lowest rank, and takes that runner's best square.
struct PicksARunner : Maze {
  using Maze::Maze;
  std::vector<Rect> smallest_squares() const override {
    const auto rank = [this](const Runner& runner) { return rank_of(runner); };
    return {best_square_for(std::ranges::min(runners, {}, rank).at)};
  }
  Rect best_square_for(Cell runner) const {
    return squares_holding(runner, side_for(runner)).front();
  }
  virtual Rank rank_of(const Runner& runner) const = 0;
};

struct TieGoesToFirstRunner : PicksARunner {
  using PicksARunner::PicksARunner;
  Rank rank_of(const Runner& runner) const override { return {side_for(runner.at), runner.id}; }
};

struct TieGoesToLastRunner : PicksARunner {
  using PicksARunner::PicksARunner;
  Rank rank_of(const Runner& runner) const override { return {side_for(runner.at), -runner.id}; }
};

struct TieGoesByRunnersCell : PicksARunner {
  using PicksARunner::PicksARunner;
  Rank rank_of(const Runner& runner) const override {
    return {side_for(runner.at), runner.at.row, runner.at.col};
  }
};

/// Among the runners who are nearest by `distance`, the best square wins.
template <int (*distance)(Cell, Cell)>
struct PicksNearestBy : PicksARunner {
  using PicksARunner::PicksARunner;
  Rank rank_of(const Runner& runner) const override {
    const Rect square = best_square_for(runner.at);
    return {distance(runner.at, exit), square.width(), square.top, square.left};
  }
};

struct PicksNearestThenByCell : PicksARunner {
  using PicksARunner::PicksARunner;
  Rank rank_of(const Runner& runner) const override {
    return {manhattan(runner.at, exit), runner.at.row, runner.at.col};
  }
};

/// Has the right runner and side, but puts the corner as low or as far right as it can be.
struct TakesLateCorner : Maze {
  enum class In { row, column, both };
  In late;

  TakesLateCorner(const Record& input, In its_late) : Maze(input), late(its_late) {}

  std::vector<Rect> smallest_squares() const override {
    const Rect best = Maze::smallest_squares().front();
    const auto is_inside = [best](const Runner& runner) { return best.contains(runner.at); };
    const Rect last =
        squares_holding(std::ranges::find_if(runners, is_inside)->at, best.width()).back();
    const Cell corner{late == In::column ? best.top : last.top,
                      late == In::row ? best.left : last.left};
    return {square_at(corner, best.width())};
  }
};

/// Tests every square in turn, and takes the first that seems to hold the exit and a runner.
struct ScansSquares : MayFindNoSquare {
  using MayFindNoSquare::MayFindNoSquare;
  std::vector<Rect> smallest_squares() const override {
    for (int side = first_side(); side <= size; ++side) {
      const int corners = size - side + 1;
      for (int at = 0; at < corners * corners; ++at) {
        const Rect square = square_at(cell_at(at, corners), side);
        if (seems_to_fit(square)) return {square};
      }
    }
    return {};
  }
  virtual int first_side() const { return shortest_side; }
  virtual bool seems_to_fit(Rect square) const {
    return square.contains(exit) && has_runner_in(square);
  }
  bool has_runner_in(Rect rect) const {
    return std::ranges::any_of(runners,
                               [rect](const Runner& runner) { return rect.contains(runner.at); });
  }
};

/// How far past each side of a square a wrong test of what is inside reaches.
struct Slack {
  int top = 0;
  int left = 0;
  int bottom = 0;
  int right = 0;

  constexpr Rect around(Rect square) const {
    return {square.top - top, square.left - left, square.bottom + bottom, square.right + right};
  }
};

struct MisjudgesInside : ScansSquares {
  /// Some solutions work out the right side first, and scan only from there.
  enum class From { shortest, right_side };
  Slack for_runner;
  Slack for_exit;
  From start;

  MisjudgesInside(const Record& input, Slack runner_slack, Slack exit_slack, From its_start)
      : ScansSquares(input), for_runner(runner_slack), for_exit(exit_slack), start(its_start) {}

  int first_side() const override {
    return start == From::right_side ? least_side() : shortest_side;
  }
  bool seems_to_fit(Rect square) const override {
    return for_exit.around(square).contains(exit) && has_runner_in(for_runner.around(square));
  }
};

}  // namespace gridstep::maze
