// Medusa and the Warriors. The rules are numbered as in words.hpp.
#pragma once

#include "words.hpp"

namespace gridstep::medusa {

inline constexpr std::string_view format_text = R"(
  N 4..50, M 0..300
  home cell 0..N-1 0..N-1 empty apart, park cell 0..N-1 0..N-1 empty
  warriors: M items of cell 0..N-1 0..N-1
  town: grid N N of 0..1
)";

using Order = std::array<Cell, 4>;
inline constexpr Order vertical_first{toward::up, toward::down, toward::left, toward::right};
inline constexpr Order horizontal_first{toward::left, toward::right, toward::up, toward::down};

struct Warrior {
  int number;
  Cell at;
};

struct Gaze {
  int way;  ///< In vertical_first.
  Grid<int> cells;
  int seen = 0;
};

/// The steps that are virtual are those that problem.cpp replaces.
struct Walk : Simulation {
  Grid<int> town;
  Cell medusa;
  Cell facing;
  Cell park;
  std::vector<Cell> route;
  std::vector<Warrior> warriors;
  std::array<Order, 2> step_orders{vertical_first, horizontal_first};
  std::string output;

  explicit Walk(const Record& input, const Order& order = vertical_first)
      : town(input.grid("town")), medusa(input.cell("home")), park(input.cell("park")) {
    route = Ways::over(area(), medusa, order, [this](Cell cell) {
              return town[cell] == 0;
            }).path_to(park);
    for (const Cell cell : input.cells("warriors"))
      warriors.push_back({static_cast<int>(warriors.size()) + 1, cell});
  }

  void turn(Run& run) override {
    // Rule 1
    if (!route.empty()) medusa = route[run.turn() - 1];
    if (route.empty() || medusa == park) {
      output += route.empty() ? "-1\n" : "0\n";
      run.announce(route.empty() ? say::no_road : say::arrives, park);
      run.show(say::walking);
      return run.end(1);
    }
    run.announce(say::steps, medusa);
    const int crushed =
        run.errs(say::crushed_warrior, 1) ? 0 : remove_warriors(run, say::is_crushed);

    // Rule 2
    std::vector<Gaze> gazes;
    for (int way = 0; way < std::ssize(vertical_first); ++way)
      gazes.push_back(gaze_towards(run, way));
    const auto [gaze, reason] =
        run.best(say::gaze_keys, gazes, [](const Gaze& one) { return Rank{-one.seen, one.way}; });
    facing = vertical_first.at(gaze.way);
    run.announce(gaze.seen > 0 ? say::looks : say::sees_nobody, direction_name(facing), gaze.seen,
                 reason);
    if (run.is_shown()) run.mark(say::gaze_piece, gaze.cells.where(is_positive));
    run.show(say::walking);

    // Rules 3 and 4
    const int steps = move_warriors(run, gaze);
    const int attackers =
        remove_warriors(run, say::attacks) + (run.errs(say::crushed_warrior, 2) ? crushed : 0);

    // Rule 5
    output += line_of({steps, gaze.seen, attackers});
    run.announce(say::counts, steps, gaze.seen, attackers);
    if (run.is_shown()) run.mark(say::gaze_piece, gaze.cells.where(is_positive));
    run.show(say::chasing);
  }

  /// Rule 2
  Gaze gaze_towards(Run& run, int way) const {
    Grid<int> counts(area());
    for (const Warrior& warrior : warriors) ++counts[warrior.at];
    Gaze gaze{way, Grid<int>(area())};
    const Cell ahead = vertical_first.at(way);
    const auto shades = [&](Cell cell) {
      return gaze.cells[cell] == 0 || (counts[cell] > 0 && !run.errs(say::shadow_wrong, 1));
    };
    for (int depth = 1; town.contains(medusa + ahead * depth); ++depth) {
      for (int side = -depth; side <= depth; ++side) {
        const Cell cell = medusa + ahead * depth + turned_right(ahead) * side;
        if (!town.contains(cell)) continue;
        // A shadow goes straight on, and off the middle line also diagonally outwards.
        const bool is_behind = std::abs(side) < depth && depth > 1 && shades(cell - ahead);
        const Cell inner = cell - ahead - turned_right(ahead) * sign(side);
        if (is_behind || (depth > 1 && widens(run, side) && shades(inner))) {
          if (counts[cell] > 0) run.situation(say::is_hidden);
          continue;
        }
        gaze.cells[cell] = 1;
        gaze.seen += run.errs(say::stack_counted_once) ? sign(counts[cell]) : counts[cell];
      }
    }
    return gaze;
  }

  static bool widens(const Run& run, int side) {
    return run.errs(say::shadow_wrong, 2) ||
           (std::abs(side) > 1 && !run.errs(say::shadow_wrong, 3));
  }

  /// Rule 3. Gives the number of steps.
  virtual int move_warriors(Run& run, const Gaze& gaze) {
    int steps = 0;
    for (Warrior& warrior : warriors) {
      if (gaze.cells[warrior.at] > 0) {
        run.aside(say::is_stone, warrior.number, warrior.at);
        continue;
      }
      const Cell from = warrior.at;
      for (const Order& order : step_orders) warrior.at = next_cell(run, warrior.at, order, gaze);
      steps += manhattan(from, warrior.at);
      if (from == warrior.at) run.aside(say::stays, warrior.number, from);
      if (from != warrior.at) run.note(say::chases, warrior.number, from, warrior.at);
    }
    return steps;
  }

  Cell next_cell(Run& run, Cell at, const Order& order, const Gaze& gaze) const {
    for (const Cell step : order) {
      if (manhattan(at + step, medusa) >= manhattan(at, medusa)) continue;
      if (town[at + step] > 0 && run.errs(say::warriors_keep_to_roads)) continue;
      if (gaze.cells[at + step] == 0 || run.errs(say::walks_into_gaze)) return at + step;
      run.situation(say::gaze_is_in_the_way);
    }
    return at;
  }

  /// Those on Medusa's cell. Gives their number.
  int remove_warriors(Run& run, const Note& why) {
    return static_cast<int>(std::erase_if(warriors, [&](const Warrior& warrior) {
      if (warrior.at == medusa) run.note(why, warrior.number, medusa);
      return warrior.at == medusa;
    }));
  }

  std::string answer() const override { return output; }
  Rect area() const final { return town.area(); }
  Cell focus() const override { return medusa; }
  void introduce(Run& run) const override {
    run.announce(say::opening, medusa, park, warriors.size());
  }
  void conclude(Run& run) const override { run.announce(say::summary, warriors.size()); }

  void draw(Drawing& drawing) const override {
    drawing.add(say::off_road_piece, town.where(is_positive));
    drawing.add(say::park_piece, park);
    std::vector<Member> members;
    for (const auto& [number, at] : warriors)
      members.push_back({drawing.step_of(number, at), number});
    drawing.crowd(say::warrior_piece, members);
    drawing.add(say::medusa_piece, drawing.step_of(0, medusa), {.facing = facing});
    drawing.total(say::warriors_total, std::ssize(warriors));
  }

  void save(Record& input) const override {
    std::vector<Cell> cells;
    for (const Warrior& warrior : warriors) cells.push_back(warrior.at);
    input.set("home", medusa);
    input.set("warriors", cells);
  }
};

}  // namespace gridstep::medusa
