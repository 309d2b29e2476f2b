// What checking needs beside the rules: generators.
#include "rules.hpp"

namespace gridstep::rudolph {
namespace {

/// Most flights would leave the board, and the game would end at once.
void shorten_flights(Record& input, Random& random) {
  for (const std::string_view strength : {"C", "D"}) {
    if (random.percent(60)) input.set(strength, random.between(1, 2));
  }
}

/// A few Santas in one corner of a wide board, and Rudolph in the opposite one.
Record far_apart(const Format& format, Random& random) {
  const int side = random.between(28, 50);
  Record input = random_input(format, random, Size::tiny, {{"N", side}});
  const Cell corner{random.pick({0, side - 1}), random.pick({0, side - 1})};
  const Cell inwards = step_towards(corner, {side / 2, side / 2});
  std::vector<int> rows;
  for (int number = 1; number <= input["P"]; ++number) {
    rows.insert(rows.end(), {number, corner.row + inwards.row * random.between(0, 4)});
    rows.push_back(corner.col + inwards.col * random.between(0, 4));
  }
  input.set("santas", rows);
  input.set("rudolph", Cell{side - 1, side - 1} - corner);
  input.set("M", random.between(side / 2, side));
  return input;
}

std::vector<Generator> generators() {
  std::vector<Generator> all = usual_generators(shorten_flights);
  mix_in(all.front(), 2, far_apart);
  all.insert(all.end() - 1, {"far-apart", Size::large, 8, far_apart});
  return all;
}

}  // namespace

Definition definition() {
  return {.aliases = {"rudolph-rebellion"},
          .statement = say::statement,
          .format = format_text,
          .labels = {{"santas", say::santa_line}, {"rudolph", say::rudolph_piece.name}},
          .start = start_game<Rebellion>,
          .mistakes = mistakes,
          .generators = generators};
}

}  // namespace gridstep::rudolph
