// What checking needs beside the rules: legal inputs, and wrong variants.
#include "rules.hpp"

namespace gridstep::trees {
namespace {

bool has_no_trees(const Record& input) { return std::ranges::max(input.values("cells")) <= 0; }

struct SparesEmptyCells : Eradication {
  using Eradication::Eradication;
  void poison(Cell cell) override {
    if (trees[cell] > 0) Eradication::poison(cell);
  }
};

template <bool adds_up>
struct OtherRenewal : Eradication {
  using Eradication::Eradication;
  void poison(Cell cell) override {
    if (!is_poisoned(cell)) return Eradication::poison(cell);
    poisoned_until[cell] += adds_up ? poison_years : 0;
  }
};

Form changing(std::string_view name, int by) {
  return misreading([=](Record& input) { input.set(name, input[name] + by); });
}

/// Poison shows only in a later year, and a ray only where the trees have spread.
void arrange(Record& input, Random& random) {
  Grid<int> cells = input.grid("cells");
  const int wall_percent = random.pick({0, 5, 15, 30});
  for (const Cell cell : cells_of(cells.area())) {
    if (random.percent(wall_percent)) cells[cell] = wall;
  }
  input.set("cells", cells);
  if (input["k"] < 20 && random.percent(60)) input.set("k", random.between(1, 3));
  if (input["c"] < 10 && random.percent(50)) input.set("c", random.between(1, 2));
}

/// A year of a large board is slow in Python.
std::vector<Generator> generators() {
  std::vector<Generator> all = usual_generators(arrange);
  all[2].count = 6;
  all[3].count = 1;
  return all;
}

std::vector<KnownMistake> mistakes() {
  return {
      {say::no_trees_left, {when(say::no_trees)}},
      {say::end_cell_not_poisoned, {playing<SparesEmptyCells>()}},
      forked(say::ray_crosses_poison),
      forked(say::ray_never_stops, 3),
      forked(say::spray_erases_wall),
      forked(say::wall_counted),
      forked(say::sprays_empty_cell),
      {say::poison_duration, {changing("c", -1), changing("c", 1)}},
      {say::poison_not_renewed, {playing<OtherRenewal<false>>(), playing<OtherRenewal<true>>()}},
      forked(say::poisoned_cell_counted),
      forked(say::breeding_not_at_once, 2),
      {say::ray_length, {changing("k", -1), changing("k", 1), changing("k", 20)}},
      {say::spray_tie, wrong_tie_breaks(say::spray_keys)}};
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
