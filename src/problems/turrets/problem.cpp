// What checking needs beside the rules: which inputs are legal, and how to make them.
#include "rules.hpp"

namespace gridstep::turrets {
namespace {

std::optional<Fault> find_fault(const Record& input) {
  if (input.grid("powers").where(is_standing).size() >= 2) return {};
  return Fault{"powers", 0, say::too_few};
}

/// A turret with this much power outlasts a few hits as it is.
constexpr int strong_power = 1000;

/// Weak turrets break within a turn or two, and the answer, a maximum, then hides most of what
/// happened. Close powers that outlast a few hits show it.
void arrange(Record& input, Random& random) {
  Grid<int> powers = input.grid("powers");
  const int base = random.pick({0, 0, 0, 10, 20, 40, 100});
  for (const Cell cell : cells_of(powers.area())) {
    if (powers[cell] > 0 && powers[cell] < strong_power) powers[cell] += base;
  }
  input.set("powers", powers);
}

/// One winding line of turrets, so that a laser is far longer than the board is wide.
Record winding_line(const Format& format, Random& random) {
  // The powers of the turrets between the first attacker and its target.
  constexpr int least_between = 100;
  constexpr int most_between = 110;

  Record input = random_input(format, random, Size::max, {{"K", random.between(1, 6)}});
  Grid<int> powers(input.grid("powers").area());
  const int last = powers.area().right - 1;
  for (const Cell cell : cells_of(whole_grid(last + 1, last + 1))) {
    if (cell.row % 2 == 0 || cell.col == (cell.row % 4 == 1 ? last : 0))
      powers[cell] = random.between(least_between, most_between);
  }
  powers[{0, 0}] = random.between(1, least_between - 1);
  powers[{last, random.between(0, last)}] = most_between + 1;
  input.set("powers", powers);
  return input;
}

std::vector<Generator> generators() {
  std::vector<Generator> all = usual_generators(arrange);
  mix_in(all.front(), 1, winding_line);
  return all;
}

}  // namespace

Definition definition() {
  return {.aliases = {"destroy-the-turret"},
          .statement = say::statement,
          .format = format_text,
          .start = start_game<Siege>,
          .mistakes = mistakes,
          .fault = find_fault,
          .generators = generators};
}

}  // namespace gridstep::turrets
