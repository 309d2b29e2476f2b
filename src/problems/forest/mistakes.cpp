// The wrong variants of the rules, by which mistakes are known.
#include "rules.hpp"

namespace gridstep::forest {
namespace {

/// Keeps a golem whose top arm is above the forest.
struct ClearsTooLate : Forest {
  using Forest::Forest;
  bool sticks_out(const Golem& golem) const override {
    return golem.centre.row < first_row_inside - 1;
  }
  void settle(const Golem& golem) override {
    for (const Cell arm : plus) {
      if (owners.contains(golem.centre + arm)) owners[golem.centre + arm] = landed;
    }
  }
};

/// Does not keep a golem whose top arm is in the first row.
struct ClearsTooSoon : Forest {
  using Forest::Forest;
  bool sticks_out(const Golem& golem) const override {
    return golem.centre.row <= first_row_inside;
  }
};

/// Cannot roll while its centre is above `row`.
template <int row>
struct NoRollAbove : Forest {
  using Forest::Forest;
  bool can_roll(Cell centre, Cell side) const override {
    return centre.row >= row && Forest::can_roll(centre, side);
  }
};

template <int row>
struct StartsInRow : Forest {
  explicit StartsInRow(const Record& input) : Forest(input) {
    for (Golem& golem : golems) golem.centre.row = row;
  }
};

/// Does not look at one cell of a roll, which is given from the centre, as for a roll to the east.
/// A roll to `careful_side`, if there is one, is checked in full.
struct MissesCell : Forest {
  Cell missed;
  Cell careful_side;
  MissesCell(const Record& input, Cell cell, Cell side)
      : Forest(input), missed(cell), careful_side(side) {}
  bool can_roll(Cell centre, Cell side) const override {
    return std::ranges::all_of(plus, [&](Cell arm) {
      return std::ranges::all_of(std::array{side + arm, side + toward::down + arm}, [&](Cell cell) {
        const bool is_missed =
            side != careful_side && cell == Cell{missed.row, missed.col * side.col};
        return (is_missed && owners.contains(centre + cell)) || is_free(centre + cell);
      });
    });
  }
};

struct RollsEastFirst : Forest {
  using Forest::Forest;
  std::optional<Cell> side_to_roll(Cell centre) const override {
    if (can_roll(centre, toward::right)) return toward::right;
    return Forest::side_to_roll(centre);
  }
};

/// The value is the number of quarter turns clockwise.
enum Rotation { unturned = 0, clockwise = 1, anticlockwise = 3 };

/// Turns the exit in these ways, in a roll to the west and in one to the east.
template <Rotation west, Rotation east>
struct TurnsExit : Forest {
  using Forest::Forest;
  Cell turned_exit(Cell exit, Cell side) const override {
    for (int left = side == toward::left ? west : east; left > 0; --left) exit = turned_right(exit);
    return exit;
  }
};

/// The spirit goes upwards only from the centre where it starts.
struct NeverClimbs : Forest {
  using Forest::Forest;
  bool can_walk(Cell from, Cell to) const override {
    return (to.row >= from.row || from == golems[landed - 1].centre) && Forest::can_walk(from, to);
  }
};

struct CrossesOnlyOnce : Forest {
  using Forest::Forest;
  bool can_walk(Cell from, Cell to) const override {
    return Forest::can_walk(from, to) && (owners[to] == owners[from] || owners[from] == landed);
  }
};

struct NeverCrossesOntoExit : Forest {
  using Forest::Forest;
  bool can_walk(Cell from, Cell to) const override {
    return Forest::can_walk(from, to) && (owners[to] == owners[from] || !is_exit(to));
  }
};

struct CrossesAnywhere : Forest {
  using Forest::Forest;
  bool can_walk(Cell /*from*/, Cell to) const override { return has_golem(to); }
};

struct CrossesOntoAnyExit : Forest {
  using Forest::Forest;
  bool can_walk(Cell from, Cell to) const override {
    return Forest::can_walk(from, to) || (has_golem(to) && is_exit(to));
  }
};

/// The exits of golems that have vanished still let the spirit cross.
struct KeepsOldExits : Forest {
  using Forest::Forest;
  bool can_walk(Cell from, Cell to) const override {
    const auto had_exit_here = [from](const Golem& old) { return old.centre + old.exit == from; };
    const auto vanished = std::span(golems).first(first_standing - 1);
    return Forest::can_walk(from, to) ||
           (has_golem(to) && std::ranges::any_of(vanished, had_exit_here));
  }
};

struct ClearsTotalToo : Forest {
  using Forest::Forest;
  void clear(Run& run) override {
    Forest::clear(run);
    total = 0;
  }
};

bool is_wider(const Record& input) { return input["C"] > input["R"]; }
bool is_taller(const Record& input) { return input["C"] < input["R"]; }

}  // namespace

std::vector<KnownMistake> mistakes() {
  std::vector<Form> missed_cells;
  for (const Cell side : {Cell(), toward::left, toward::right}) {
    for (const Cell cell : {Cell{0, 2}, Cell{1, 2}, Cell{2, 1}})
      missed_cells.push_back(playing_with<MissesCell>(cell, side));
  }
  return {
      {say::overflow_row_off_by_one,
       {playing<ClearsTooLate>(), playing<ClearsTooSoon>(), only_when(say::top_arm_sticks_out)}},
      {say::above_forest_mishandled,
       {playing<NoRollAbove<-1>>(), playing<NoRollAbove<0>>(), playing<NoRollAbove<1>>(),
        playing<StartsInRow<-1>>(), playing<StartsInRow<0>>(), only_when(say::rolls_above_forest)}},
      {say::roll_misses_cell, missed_cells},
      {say::east_before_west, {playing<RollsEastFirst>()}},
      {say::exit_turned_wrongly,
       {playing<TurnsExit<clockwise, anticlockwise>>(), playing<TurnsExit<clockwise, clockwise>>(),
        playing<TurnsExit<anticlockwise, anticlockwise>>(),
        playing<TurnsExit<unturned, unturned>>()}},
      {say::negative_exit_direction,
       {when(say::north_turns_west, playing<TurnsExit<unturned, clockwise>>())}},
      {say::spirit_stops_early,
       {playing<NeverClimbs>(), playing<CrossesOnlyOnce>(), playing<NeverCrossesOntoExit>()}},
      {say::spirit_crosses_freely, {playing<CrossesAnywhere>(), playing<CrossesOntoAnyExit>()}},
      {say::clearing_incomplete, {playing<KeepsOldExits>(), when(say::walks_after_clearing)}},
      {say::total_after_overflow, {by_output(playing<ClearsTotalToo>())}},
      {say::forest_not_square, {when(is_wider), when(is_taller)}}};
}

}  // namespace gridstep::forest
