// Wrong variants of rule 1, in which the runners step.
#pragma once

#include "rules.hpp"

namespace gridstep::maze {

/// The narration explains each step by the walls, which would be untrue of a wrong step.
struct MovesUntold : Maze {
  using Maze::Maze;
  void move_runners(Run& /*run*/) override {
    for (Runner& runner : runners) step(runner);
  }
  /// Gives the cell that the runner has left.
  Cell step(Runner& runner) {
    const Cell from = runner.at;
    step_to(runner, next_cell(from));
    return from;
  }
};

struct StepsHorizontallyFirst : MovesUntold {
  using MovesUntold::MovesUntold;
  Cell next_cell(Cell from) const override {
    const Cell horizontal = nearer_cells(from).horizontal;
    return can_step(from, horizontal) ? horizontal : Maze::next_cell(from);
  }
};

/// A runner whose vertical step is walled stays.
struct NeverSidesteps : MovesUntold {
  using MovesUntold::MovesUntold;
  Cell next_cell(Cell from) const override {
    const Cell vertical = nearer_cells(from).vertical;
    return vertical == from || can_step(from, vertical) ? Maze::next_cell(from) : from;
  }
};

/// Follows a shortest path round the walls, and stays if there is none.
struct WalksRoundWalls : MovesUntold {
  static constexpr std::array directions{toward::up, toward::down, toward::left, toward::right};

  using MovesUntold::MovesUntold;
  Cell next_cell(Cell from) const override {
    const Ways ways = Ways::over(area(), exit, directions,
                                 [this](Cell cell) { return wall_at(*this, cell) == 0; });
    if (!ways.reaches(from) || !takes_path(from, ways.steps_to(from))) return from;
    for (const Cell direction : directions) {
      const Cell to = from + direction;
      if (area().contains(to) && ways.reaches(to) && ways.steps_to(to) < ways.steps_to(from))
        return to;
    }
    return from;
  }
  virtual bool takes_path(Cell /*from*/, int /*length*/) const { return true; }
};

/// Steps only if some whole path is as short as it would be with no walls.
struct NeedsAClearPath : WalksRoundWalls {
  using WalksRoundWalls::WalksRoundWalls;
  bool takes_path(Cell from, int length) const override { return length == manhattan(from, exit); }
};

struct RunnersBlock : MovesUntold {
  using MovesUntold::MovesUntold;
  bool can_step(Cell from, Cell to) const override {
    return Maze::can_step(from, to) &&
           (to == exit || std::ranges::count(blockers(), to, &Runner::at) == 0);
  }
  virtual const std::vector<Runner>& blockers() const { return runners; }
};

/// Runners block the cells on which they began the second.
struct OldPlacesBlock : RunnersBlock {
  std::vector<Runner> before;

  using RunnersBlock::RunnersBlock;
  void move_runners(Run& run) override {
    before = runners;
    RunnersBlock::move_runners(run);
  }
  const std::vector<Runner>& blockers() const override { return before; }
};

struct MergesStacks : MovesUntold {
  using MovesUntold::MovesUntold;
  void move_runners(Run& run) override {
    MovesUntold::move_runners(run);
    std::set<Cell> taken;
    std::erase_if(runners, [&](const Runner& runner) { return !taken.insert(runner.at).second; });
  }
};

/// Everyone moves, but the runners of one cell add only 1 to the total.
struct CountsAStackOnce : MovesUntold {
  using MovesUntold::MovesUntold;
  void move_runners(Run& /*run*/) override {
    std::set<Cell> counted;
    for (Runner& runner : runners) {
      const Cell from = step(runner);
      if (is_counted_once(from, runner.at) && !counted.insert(from).second) --steps;
    }
  }
  virtual bool is_counted_once(Cell from, Cell to) const { return to != from; }
};

struct CountsALeavingStackOnce : CountsAStackOnce {
  using CountsAStackOnce::CountsAStackOnce;
  bool is_counted_once(Cell /*from*/, Cell to) const override { return to == exit; }
};

/// Goes through the cells in reading order, so whoever steps down or right is found again.
struct MovesCellByCell : MovesUntold {
  using MovesUntold::MovesUntold;
  void move_runners(Run& /*run*/) override {
    for (Runner& runner : runners) {
      Cell from = step(runner);
      while (from < runner.at) from = step(runner);
    }
  }
};

/// Lists the occupied cells, and empties each in turn, though others may have just arrived on it.
struct MovesByListedCells : MovesUntold {
  enum class Order { reading, input };
  enum class Arrivals { are_lost, move_again };
  Order order;
  Arrivals arrivals;

  MovesByListedCells(const Record& input, Order its_order, Arrivals its_arrivals)
      : MovesUntold(input), order(its_order), arrivals(its_arrivals) {}

  void move_runners(Run& /*run*/) override {
    std::set<int> moved;
    for (const Cell cell : occupied_cells()) {
      if (next_cell(cell) == cell) continue;
      if (arrivals == Arrivals::are_lost) {
        std::erase_if(runners, [&](const Runner& runner) {
          return runner.at == cell && moved.contains(runner.id);
        });
      }
      for (Runner& runner : runners) {
        if (runner.at != cell) continue;
        step(runner);
        moved.insert(runner.id);
      }
    }
  }

  std::vector<Cell> occupied_cells() const {
    std::vector<Cell> cells;
    for (const Runner& runner : runners) {
      if (std::ranges::count(cells, runner.at) == 0) cells.push_back(runner.at);
    }
    if (order == Order::reading) std::ranges::sort(cells);
    return cells;
  }
};

}  // namespace gridstep::maze
