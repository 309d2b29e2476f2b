// What checking needs beside the rules: legal inputs, and wrong variants.
#include "rules.hpp"

namespace gridstep::forest {
namespace {

/// Keeps a golem whose centre is in `row` or below.
template <int row>
struct OtherLimit : Forest {
  using Forest::Forest;
  bool sticks_out(const Golem& golem) const override { return golem.centre.row < row; }
};

template <int row>
struct StartsLower : Forest {
  explicit StartsLower(const Record& input) : Forest(input) {
    for (Golem& golem : golems) golem.centre.row = row;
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

/// Does not look at one cell of a roll, which is given from the centre, as for a roll to the east.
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

/// Turns the exit by so many quarters clockwise.
template <int west, int east>
struct OtherTurn : Forest {
  using Forest::Forest;
  Cell turned_exit(Cell exit, Cell side) const override {
    for (int left = side == toward::left ? west : east; left > 0; --left) exit = turned_right(exit);
    return exit;
  }
};

/// A spirit that crosses to another golem where `may_cross` holds.
template <bool (*may_cross)(const Forest&, Cell at, Cell to)>
struct OtherSpirit : Forest {
  using Forest::Forest;
  bool can_walk(Cell at, Cell step) const override {
    if (!owners.contains(at + step) || owners[at + step] == 0) return false;
    return owners[at + step] == owners[at] || may_cross(*this, at, at + step);
  }
};

bool anywhere(const Forest& /*forest*/, Cell /*at*/, Cell /*to*/) { return true; }
bool into_exits(const Forest& forest, Cell at, Cell to) {
  return forest.is_exit(at) || forest.is_exit(to);
}
bool only_once(const Forest& forest, Cell at, Cell /*to*/) {
  return forest.is_exit(at) && forest.owners[at] == forest.landed;
}
bool not_into_exits(const Forest& forest, Cell at, Cell to) {
  return forest.is_exit(at) && !forest.is_exit(to);
}
bool from_old_exits(const Forest& forest, Cell at, Cell /*to*/) {
  return forest.is_exit(at) ||
         std::any_of(forest.golems.begin(), forest.golems.begin() + forest.first_standing - 1,
                     [at](const Golem& old) { return old.centre + old.exit == at; });
}

struct NeverClimbs : Forest {
  using Forest::Forest;
  bool can_walk(Cell at, Cell step) const override {
    return (step != toward::up || at == golems[landed - 1].centre) && Forest::can_walk(at, step);
  }
};

bool is_wider(const Record& input) { return input["C"] > input["R"]; }
bool is_taller(const Record& input) { return input["C"] < input["R"]; }

/// Enough golems to fill the forest, in columns that vary.
Record make_input(const Format& format, Random& random, Size size) {
  Record input = random_input(format, random, size);
  if (size == Size::max) return input;
  const int enough = std::min(1000, input["R"] * input["C"] / (size == Size::tiny ? 4 : 3));
  std::vector<int> rows;
  for (int left = random.between(1, enough); left > 0; --left) {
    rows.push_back(random.between(2, input["C"] - 1));
    rows.push_back(random.between(0, 3));
  }
  input.set("golems", rows);
  return input;
}

/// Only a wide forest has room for golems that overhang.
std::vector<Generator> generators() {
  std::vector<Generator> all = own_generators(make_input);
  mix_in(all.front(), 15, [](const Format& format, Random& random) {
    return make_input(format, random, Size::small);
  });
  return all;
}

std::vector<KnownMistake> mistakes() {
  std::vector<Form> missed_cells;
  for (const Cell side : {Cell(), toward::left, toward::right}) {
    for (const Cell cell : {Cell{0, 2}, Cell{1, 2}, Cell{2, 1}})
      missed_cells.push_back(playing_with<MissesCell>(cell, side));
  }
  return {
      {say::overflow_row_off_by_one,
       {playing<OtherLimit<0>>(), playing<OtherLimit<2>>(), only_when(say::top_arm_sticks_out)}},
      {say::above_forest_mishandled,
       {playing<NoRollAbove<-1>>(), playing<NoRollAbove<0>>(), playing<NoRollAbove<1>>(),
        playing<StartsLower<-1>>(), playing<StartsLower<0>>(), only_when(say::rolls_above_forest)}},

      {say::roll_misses_cell, missed_cells},
      forked(say::east_before_west),
      {say::exit_turned_wrongly,
       {playing<OtherTurn<1, 3>>(), playing<OtherTurn<1, 1>>(), playing<OtherTurn<3, 3>>(),
        playing<OtherTurn<0, 0>>()}},
      {say::negative_exit_direction, {when(say::north_turns_west, playing<OtherTurn<0, 1>>())}},
      {say::spirit_stops_early,
       {playing<NeverClimbs>(), playing<OtherSpirit<only_once>>(),
        playing<OtherSpirit<not_into_exits>>()}},
      {say::spirit_crosses_freely,
       {playing<OtherSpirit<anywhere>>(), playing<OtherSpirit<into_exits>>()}},
      {say::clearing_incomplete,
       {playing<OtherSpirit<from_old_exits>>(), when(say::walks_after_clearing)}},
      {say::total_after_overflow, {by_output(variant(say::total_after_overflow))}},
      {say::forest_not_square, {when(is_wider), when(is_taller)}}};
}

}  // namespace

Definition definition() {
  return {.aliases = {"magical-forest-exploration"},
          .statement = say::statement,
          .format = format_text,
          .labels = {{"golems", say::golem_line}},
          .start = start_game<Forest>,
          .mistakes = mistakes,
          .generators = generators};
}

}  // namespace gridstep::forest
