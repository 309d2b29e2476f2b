// Pac-Man. The rules are numbered as in words.hpp.
#pragma once

#include <numeric>

#include "words.hpp"

namespace gridstep::pacman {

inline constexpr std::string_view format_text = R"(
  m 1..10, t 1..25
  pacman cell 1..4 1..4
  monsters: m lines of cell 1..4 1..4, d 1..8
  turns t
)";

inline constexpr Rect board = whole_grid(4, 4);
inline constexpr std::array<Cell, 8> facings{
    {toward::up, {-1, -1}, toward::left, {1, -1}, toward::down, {1, 1}, toward::right, {-1, 1}}};
inline constexpr std::array steps{toward::up, toward::left, toward::down, toward::right};
inline constexpr int most_monsters = 1'000'000;

/// How many monsters on a cell face each way. They double in each turn, so none is kept by itself.
using Swarm = std::array<int, facings.size()>;

inline int size_of(const Swarm& swarm) { return std::accumulate(swarm.begin(), swarm.end(), 0); }

struct Route {
  std::vector<Cell> cells;
  int order;  ///< Its place among all 64, by its first step, and so on.
  int eaten;
};

/// The steps that are virtual are those that problem.cpp replaces.
struct Chase : Simulation {
  Cell pacman;
  Grid<Swarm> monsters{board};
  Grid<int> corpse_until{board, -1};
  int corpse_turns = 2;
  int now = 0;  // The turn.

  explicit Chase(const Record& input) : pacman(input.cell("pacman")) {
    for (const Entry& entry : input.entries("monsters"))
      ++monsters[entry.cell()].at(entry["d"] - 1);
  }

  void turn(Run& run) override {
    now = run.turn();
    const Grid<Swarm> eggs = monsters;  // Rule 1
    run.announce(say::lay, living());

    // Rule 2
    monsters = Grid<Swarm>(board);
    for (const Cell cell : cells_of(board)) {
      for (int way = 0; way < std::ssize(facings); ++way) move(run, cell, way, eggs[cell].at(way));
    }
    run.show(say::monsters_move);

    // Rule 3
    const auto [route, reason] = run.best(
        say::route_keys, routes(run), [](const Route& one) { return Rank{-one.eaten, one.order}; });
    if (route.eaten == 0 && pacman.row < board.bottom) run.judge_misses(say::hungry_near_top);
    run.announce(route.eaten == 0 ? say::eats_nothing : say::eats, route.cells, route.eaten,
                 reason);
    run.mark_path(say::route_piece, pacman, route.cells);
    if (route.eaten > 0 || !run.errs(say::nothing_to_eat)) eat(run, route.cells);  // Rule 4
    run.show(say::pacman_moves);

    // Rule 5
    for (const Cell cell : cells_of(board))
      std::ranges::transform(monsters[cell], eggs[cell], monsters[cell].begin(), std::plus());
    if (living() > most_monsters) run.judge_avoids(say::too_many);
    run.announce(say::hatch, living());
    run.show(say::hatching);
  }

  /// Rule 2
  void move(Run& run, Cell from, int way, int count) {
    if (count == 0) return;
    for (int turns = 0; turns < std::ssize(facings); ++turns) {
      const int tried = (way + (run.errs(say::turns_clockwise) ? 8 - turns : turns)) % 8;
      const Cell to = from + facings.at(tried);
      if (!board.contains(to) || corpse_until[to] >= now) continue;
      if (to == pacman && !run.errs(say::walks_into_pacman)) continue;
      int& there = monsters[to].at(run.errs(say::turn_forgotten) ? way : tried);
      there = count + (run.errs(say::counts_overwritten) ? 0 : there);
      return run.note(turns == 0 ? say::go_ahead : say::turn_and_go, count, from,
                      direction_name(facings.at(tried)), to);
    }
    if (!run.errs(say::stuck_monster_lost)) monsters[from].at(way) += count;
    run.note(say::are_stuck, count, from);
  }

  /// Rule 3
  std::vector<Route> routes(const Run& run) const {
    std::vector<Route> all;
    for (int order = 0; order < 64; ++order) {
      const Cell first = pacman + steps.at(order / 16);
      const Cell second = first + steps.at(order / 4 % 4);
      const Cell third = second + steps.at(order % 4);
      if (!board.contains(first) || !board.contains(second) || !board.contains(third)) continue;
      if (third == first && (run.errs(say::no_revisit, 1) || run.errs(say::no_revisit, 2)))
        continue;
      if (second == pacman && run.errs(say::no_revisit, 2)) continue;
      const bool counts_third = third != first || run.errs(say::revisit_counted_twice);
      all.push_back({{first, second, third},
                     order,
                     size_of(monsters[first]) + size_of(monsters[second]) +
                         (counts_third ? size_of(monsters[third]) : 0)});
    }
    return all;
  }

  /// Rule 4
  void eat(Run& run, const std::vector<Cell>& cells) {
    if (cells.front() == cells.back()) run.situation(say::revisits);
    for (const Cell cell : cells) {
      const bool has_died = size_of(std::exchange(monsters[cell], {})) > 0;
      if (has_died || run.errs(say::corpse_without_death)) corpse_until[cell] = now + corpse_turns;
      if (has_died) run.note(say::corpse, cell, now + corpse_turns);
    }
    pacman = cells.back();
  }

  std::int64_t living() const {
    std::int64_t count = 0;
    for (const Swarm& swarm : monsters.values()) count += size_of(swarm);
    return count;
  }

  std::string answer() const override { return line_of({living()}); }
  Rect area() const override { return board; }
  void introduce(Run& run) const override { run.announce(say::opening, pacman, living()); }
  void conclude(Run& run) const override { run.announce(say::summary, living()); }

  void draw(Drawing& drawing) const override {
    drawing.add(say::corpse_piece, corpse_until.where([this](int last) { return last >= now; }));
    for (const Cell cell : cells_of(board)) {
      for (int way = 0; const int count : monsters[cell]) {
        const Look look{.number = count > 1 ? count : 0, .facing = facings.at(way++)};
        if (count > 0) drawing.add(say::monster_piece, cell, look);
      }
    }
    drawing.add(say::pacman_piece, pacman);
    drawing.total(say::monsters_total, living());
  }
};

}  // namespace gridstep::pacman
