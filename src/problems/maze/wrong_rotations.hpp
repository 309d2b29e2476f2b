// Wrong variants of rule 5, in which the square turns.
#pragma once

#include "rules.hpp"

namespace gridstep::maze {

struct TurnsAnticlockwise : Maze {
  using Maze::Maze;
  void rotate(Rect square) override {
    constexpr int clockwise_quarters = 3;
    for (int quarter = 0; quarter < clockwise_quarters; ++quarter) {
      turn_walls(square);
      turn_runners(square);
      turn_exit(square);
    }
    wear_walls(square);
  }
};

struct ExitDoesNotTurn : Maze {
  using Maze::Maze;
  void turn_exit(Rect /*square*/) override {}
};

struct RunnersDoNotTurn : Maze {
  using Maze::Maze;
  void turn_runners(Rect /*square*/) override {}
};

struct WallsDoNotTurn : Maze {
  using Maze::Maze;
  void turn_walls(Rect /*square*/) override {}
};

struct WallsDoNotWear : Maze {
  using Maze::Maze;
  void wear_walls(Rect /*square*/) override {}
};

struct TurnsOneOfEachStack : Maze {
  using Maze::Maze;
  void turn_runners(Rect square) override {
    std::set<Cell> turned;
    for (Runner& runner : runners) {
      if (turned.insert(runner.at).second) runner.at = carried(runner.at, square);
    }
  }
};

/// Goes through the square in reading order, so whoever lands further on turns again.
struct TurnsRunnersCellByCell : Maze {
  using Maze::Maze;
  void turn_runners(Rect square) override {
    for (Runner& runner : runners) {
      Cell from = std::exchange(runner.at, carried(runner.at, square));
      while (from < runner.at) from = std::exchange(runner.at, carried(runner.at, square));
    }
  }
};

/// Turns the walls with no copy, as a shallow one gives, and wears each as it is written. In
/// reading order, each cell is pushed to its new place, or fetched from its old one.
struct TurnsWallsInPlace : WallsDoNotWear {
  enum class By { pushing, fetching };
  By way;

  TurnsWallsInPlace(const Record& input, By its_way) : WallsDoNotWear(input), way(its_way) {}

  void turn_walls(Rect square) override {
    for (const Cell cell : cells_of(square)) {
      const Cell from = way == By::pushing ? cell : turned_anticlockwise(cell, square);
      wall_at(*this, turned_clockwise(from, square)) = std::max(0, wall_at(*this, from) - 1);
    }
  }
};

}  // namespace gridstep::maze
