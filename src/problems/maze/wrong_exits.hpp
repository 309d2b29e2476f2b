// Wrong variants of rules 2 and 3, in which the runners leave and the game ends. Those that leave a
// runner on the exit scan for their square, since the rules would give one of a single cell.
#pragma once

#include "wrong_moves.hpp"
#include "wrong_squares.hpp"

namespace gridstep::maze {

struct ExitStepIsFree : Maze {
  using Maze::Maze;
  void let_out() override {
    steps -= std::ranges::count(runners, exit, &Runner::at);
    Maze::let_out();
  }
};

struct KeepsThoseWhoLeft : ScansSquares {
  using ScansSquares::ScansSquares;
  void let_out() override {}
  bool is_over() const override {
    return std::ranges::count(runners, exit, &Runner::at) == std::ssize(runners);
  }
};

/// The runner after one who leaves does not step, as when a list shrinks inside its own loop.
struct SkipsStepAfterALeaver : MovesUntold {
  using MovesUntold::MovesUntold;
  void move_runners(Run& /*run*/) override {
    for (std::size_t at = 0; at < runners.size(); ++at) {
      step(runners[at]);
      if (runners[at].at == exit) ++at;
    }
  }
};

/// The runner after one who is removed is not looked at.
struct SkipsTestAfterALeaver : ScansSquares {
  using ScansSquares::ScansSquares;
  void let_out() override {
    for (int at = 0; at < std::ssize(runners); ++at) {
      if (runners[at].at == exit) runners.erase(runners.begin() + at);
    }
  }
};

/// Removes by the indices that the leavers had before the first was removed.
struct RemovesByOldIndices : ScansSquares {
  using ScansSquares::ScansSquares;
  void let_out() override {
    const std::vector<Runner> before = runners;
    for (int at = 0; at < std::ssize(before); ++at) {
      if (before[at].at != exit) continue;
      if (at >= std::ssize(runners)) throw std::out_of_range("no such runner");
      runners.erase(runners.begin() + at);
    }
  }
};

/// Once the maze is empty, the square of the second before turns one more time.
struct TurnsLastSquareAgain : MayFindNoSquare {
  std::vector<Rect> last;

  using MayFindNoSquare::MayFindNoSquare;
  bool is_over() const override { return false; }
  void turn_one_of(Run& run, const std::vector<Rect>& squares) override {
    const std::vector<Rect> before = std::exchange(last, squares);
    MayFindNoSquare::turn_one_of(run, runners.empty() ? before : squares);
  }
};

/// Once the maze is empty, the first square of all turns in each second.
struct TurnsFirstSquareWhenEmpty : Maze {
  using Maze::Maze;
  bool is_over() const override { return false; }
  std::vector<Rect> smallest_squares() const override {
    if (runners.empty()) return {square_at({0, 0}, shortest_side)};
    return Maze::smallest_squares();
  }
};

}  // namespace gridstep::maze
