// Magical Forest Exploration. The rules are numbered as in words.hpp.
#pragma once

#include "words.hpp"

namespace gridstep::forest {

inline constexpr std::string_view format_text = R"(
  R 5..70, C 5..70, K 1..1000
  golems: K lines of c 2..C-1, d 0..3
  sides R C
  turns golems
)";

inline constexpr std::array plus{Cell{}, toward::up, toward::right, toward::down, toward::left};

struct Golem {
  Cell centre;
  Cell exit;  ///< From the centre.
};

/// The steps that are virtual are those that problem.cpp replaces.
struct Forest : Simulation {
  std::vector<Golem> golems;
  Grid<int> owners;  // The number of the golem on each cell, or 0.
  int first_standing = 1;
  int landed = 0;
  int total = 0;

  /// Rule 1
  explicit Forest(const Record& input) : owners(whole_grid(input["R"], input["C"])) {
    for (const Entry& entry : input.entries("golems"))
      golems.push_back({{-2, entry["c"] - 1}, toward::clockwise.at(entry["d"])});
  }

  void turn(Run& run) override {
    Golem& golem = golems[landed++];
    run.announce(say::starts, landed, golem.centre.col + 1, direction_name(golem.exit));
    descend(run, golem);  // Rule 2
    run.show(say::descent);

    if (golem.centre.row == 0) run.situation(say::top_arm_sticks_out);
    if (golem.centre.row == 1) run.situation(say::just_fits);
    if (sticks_out(golem)) {  // Rule 3
      owners = Grid<int>(area());
      first_standing = landed + 1;
      if (run.errs(say::total_after_overflow)) total = 0;
      run.announce(say::overflows);
      return run.show(say::clearing);
    }

    for (const Cell arm : plus) {  // Rule 4
      if (owners.contains(golem.centre + arm)) owners[golem.centre + arm] = landed;
    }
    const Ways ways(area(), golem.centre, toward::clockwise,
                    [this](Cell at, Cell step) { return can_walk(at, step) ? at + step : at; });

    const Cell lowest = std::ranges::max(ways.reached(), {}, &Cell::row);  // Rule 5
    total += lowest.row + 1;
    tell_walk(run, golem.centre, ways.path_to(lowest));
    run.show(say::walk);
  }

  /// Rule 2
  void descend(Run& run, Golem& golem) const {
    const Cell first = run.errs(say::east_before_west) ? toward::right : toward::left;
    for (Cell& centre = golem.centre;;) {
      const int from = centre.row;
      while (can_move(centre, toward::down)) ++centre.row;
      if (centre.row > from) run.note(say::falls, centre.row - from, centre.row + 1);
      const Cell side = can_roll(centre, first) ? first : -first;
      if (!can_roll(centre, side)) return run.announce(say::stops, centre.row + 1, centre.col + 1);
      if (centre.row < 0) run.situation(say::rolls_above_forest);
      if (centre == Cell{-2, 1} && owners[{0, 0}] == 0) run.judge_misses(say::wall_above_forest);
      if (side == toward::left && golem.exit == toward::up) run.situation(say::north_turns_west);
      centre = centre + side + toward::down;
      golem.exit = turned_exit(golem.exit, side);
      run.note(side == toward::left ? say::rolls_west : say::rolls_east, centre.row + 1,
               centre.col + 1, direction_name(golem.exit));
    }
  }

  virtual bool can_roll(Cell centre, Cell side) const {
    return can_move(centre, side) && can_move(centre + side, toward::down);
  }

  virtual bool can_move(Cell centre, Cell step) const {
    return std::ranges::all_of(plus, [&](Cell arm) { return is_free(centre + step + arm); });
  }

  /// The side walls go on above the forest.
  bool is_free(Cell cell) const {
    if (cell.row < 0) return owners.contains({0, cell.col});
    return owners.contains(cell) && owners[cell] == 0;
  }

  virtual Cell turned_exit(Cell exit, Cell side) const {
    return side == toward::left ? turned_left(exit) : turned_right(exit);
  }

  /// Rule 3
  virtual bool sticks_out(const Golem& golem) const { return golem.centre.row < 1; }

  /// Rule 4
  virtual bool can_walk(Cell at, Cell step) const {
    if (!owners.contains(at + step) || owners[at + step] == 0) return false;
    return owners[at + step] == owners[at] || is_exit(at);
  }

  bool is_exit(Cell cell) const {
    const Golem& owner = golems.at(owners[cell] - 1);
    return cell == owner.centre + owner.exit;
  }

  void tell_walk(Run& run, Cell from, const std::vector<Cell>& path) const {
    run.mark_path(say::walk_piece, from, path);
    for (const Cell to : path) {
      if (owners[to] != owners[from])
        run.note(to.row < from.row ? say::climbs : say::crosses, from, owners[to]);
      from = to;
    }
    if (first_standing > 1) run.situation(say::walks_after_clearing);
    run.mark(say::spirit_piece, from);
    run.announce(say::scores, from.row + 1, total);
  }

  std::string answer() const override { return line_of({total}); }
  Rect area() const final { return owners.area(); }
  Cell focus() const override { return golems[std::max(0, landed - 1)].centre; }
  void introduce(Run& run) const override { run.announce(say::opening, golems.size()); }
  void conclude(Run& run) const override { run.announce(say::summary, total); }

  void draw(Drawing& drawing) const override {
    for (int number = first_standing; number <= landed; ++number) {
      const auto [centre, exit] = golems[number - 1];
      Look look{.label = std::to_string(number), .team = number};
      for (const Cell arm : plus) look.cells.push_back(centre + arm);
      drawing.add(say::golem_piece, centre, look);
      drawing.add(say::exit_piece, centre + exit);
    }
    drawing.total(say::rows_total, total);
  }
};

}  // namespace gridstep::forest
