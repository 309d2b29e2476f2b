// Hide and Seek. The rules are numbered as in words.hpp.
#pragma once

#include "words.hpp"

namespace gridstep::seeker {

inline constexpr std::string_view format_text = R"(
  n 5..99, m 1..n*n-1, h 1..n*n, k 1..100
  runners: m lines of cell 1..n 1..n distinct, d 1..2
  trees: h lines of cell 1..n 1..n distinct
  turns k
)";

inline Cell centre_of(int side) { return {side / 2, side / 2}; }

struct Runner {
  int number;
  Cell at;
  Cell facing;
  bool is_caught = false;
};

/// The steps that are virtual are those that problem.cpp replaces.
struct Hunt : Simulation {
  Grid<int> trees;
  std::vector<Runner> runners;
  std::vector<Cell> route;  // The steps of one round trip.
  Cell seeker;
  Cell facing = toward::up;
  int flight_distance = 3;
  int nearest_seen = 0;
  int farthest_seen = 2;
  int score = 0;

  explicit Hunt(const Record& input)
      : trees(whole_grid(input["n"], input["n"])), seeker(centre_of(input["n"])) {
    for (const Cell cell : input.cells("trees")) trees[cell] = 1;
    for (const Entry& entry : input.entries("runners")) {
      runners.push_back({static_cast<int>(runners.size()) + 1, entry.cell(),
                         entry["d"] == 1 ? toward::right : toward::down});
    }
    route = spiral(input["n"]);
    for (std::size_t at = route.size(); at > 0; --at) route.push_back(-route[at - 1]);
  }

  void turn(Run& run) override {
    // Rule 1
    int acting = 0;
    for (Runner& runner : runners) {
      if (runner.is_caught || manhattan(runner.at, seeker) > flight_distance) continue;
      flee(run, runner);
      ++acting;
    }
    if (acting == 0) run.announce(say::nobody_is_near);
    run.show(say::fleeing);

    // Rule 2
    const int lap = static_cast<int>(route.size());
    seeker = seeker + route[(run.turn() - 1) % lap];
    facing = facing_after(run.turn());
    run.announce(run.turn() % (lap / 2) == 0 ? say::turns_back : say::seeker_steps, seeker,
                 direction_name(facing));

    // Rules 3 and 4
    for (int ahead = nearest_seen; ahead <= farthest_seen; ++ahead) {
      const Cell cell = seeker + facing * ahead;
      if (!is_inside(cell) || (look_at(run, cell) && run.errs(say::tree_blocks_sight))) break;
    }
    run.show(say::seeking);
  }

  /// Rule 1
  void flee(Run& run, Runner& runner) const {
    if (runner.at == seeker) run.situation(say::starts_on_seeker);
    if (runner.at == seeker && run.errs(say::same_cell_runner_frozen)) return;
    const bool turns_round = !is_inside(runner.at + runner.facing);
    const Cell step = turns_round ? -runner.facing : runner.facing;
    const bool is_blocked = runner.at + step == seeker && !run.errs(say::blocked_runner, 1);
    if (!run.errs(say::edge_bounce_wrong, 1)) runner.facing = step;
    if (turns_round) run.note(say::turns_round, runner.number, runner.at);
    if (turns_round && run.errs(say::edge_bounce_wrong, 2)) return;
    if (is_blocked) {
      runner.is_caught = run.errs(say::blocked_runner, 2);
      return run.note(say::is_blocked, runner.number, runner.at);
    }
    runner.at = runner.at + step;
    run.note(say::runs, runner.number, direction_name(step), runner.at);
  }

  virtual bool is_inside(Cell cell) const { return trees.contains(cell); }

  /// Rule 2
  virtual Cell facing_after(int steps) const { return route[steps % route.size()]; }

  /// Rules 3 and 4. Gives whether the cell has a tree.
  virtual bool look_at(Run& run, Cell cell) {
    run.mark(say::sight_piece, cell);
    int caught = 0;
    for (Runner& runner : runners) {
      if (runner.at != cell || runner.is_caught) continue;
      if (trees[cell] > 0 && !run.errs(say::trees_ignored)) {
        run.note(say::hides, runner.number, cell);
        continue;
      }
      if (++caught > 1) run.situation(say::several_caught);
      if (caught > 1 && run.errs(say::stack_counted_once)) continue;
      runner.is_caught = !run.errs(say::caught_not_removed);
      score += run.turn();
      run.note(say::is_caught, runner.number, cell, run.turn());
      if (run.turn() >= std::ssize(route) / 2)
        run.situation(run.turn() < std::ssize(route) ? say::caught_on_way_back
                                                     : say::caught_in_next_lap);
    }
    return trees[cell] > 0;
  }

  std::string answer() const override { return line_of({score}); }
  Rect area() const override { return trees.area(); }
  Cell focus() const override { return seeker; }
  void introduce(Run& run) const override { run.announce(say::opening, seeker, runners.size()); }
  void conclude(Run& run) const override { run.announce(say::summary, score); }

  void draw(Drawing& drawing) const override {
    drawing.add(say::tree_piece, trees.where(is_positive));
    for (const auto& [number, at, its_facing, is_caught] : runners) {
      if (!is_caught) drawing.numbered(say::runner_piece, number, at, {.facing = its_facing});
    }
    drawing.add(say::seeker_piece, drawing.step_of(0, seeker), {.facing = facing});
    drawing.total(say::score_total, score);
  }
};

}  // namespace gridstep::seeker
