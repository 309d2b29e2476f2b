// What checking needs beside the rules: which inputs are legal, and how to make them.
#include "rules.hpp"

namespace gridstep::trees {
namespace {

bool has_no_trees(const Record& input) { return std::ranges::max(input.values("cells")) <= 0; }

/// Poison shows only in a later year, and a ray only where the trees have spread.
void arrange(Record& input, Random& random) {
  Grid<int> cells = input.grid("cells");
  const int wall_percent = random.pick({0, 5, 15, 30});
  for (const Cell cell : cells_of(cells.area())) {
    if (random.percent(wall_percent)) cells[cell] = wall;
  }
  input.set("cells", cells);
  if (input["k"] < longest_reach && random.percent(60)) input.set("k", random.between(1, 3));
  if (input["c"] < most_poison_years && random.percent(50)) input.set("c", random.between(1, 2));
}

/// A year of a large board is slow in Python.
std::vector<Generator> generators() {
  std::vector<Generator> all = usual_generators(arrange);
  all[static_cast<std::size_t>(Size::large)].count = 6;
  all[static_cast<std::size_t>(Size::max)].count = 1;
  return all;
}

}  // namespace

Definition definition() {
  return {.aliases = {"tree-kill-all"},
          .statement = say::statement,
          .format = format_text,
          .start = start_game<Eradication>,
          .mistakes = mistakes,
          .is_avoided = has_no_trees,
          .generators = generators};
}

}  // namespace gridstep::trees
