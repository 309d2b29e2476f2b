// What checking needs beside the rules: generators and shrinking.
#include "rules.hpp"

namespace gridstep::medusa {
namespace {

/// The start of her route is also her route to any cell on it.
void cut(Record& input, int turns) {
  const std::vector<Cell> route = Walk(input).shortest_route();
  if (turns < std::ssize(route)) input.set("park", route[turns]);
}

void shrink(Shrinker& shrinker) {
  const auto turns = [&shrinker] {
    return static_cast<int>(Walk(shrinker.best()).shortest_route().size()) - 1;
  };
  repeat(shrinker, [&] {
    shrinker.lower(1, turns(), cut);
    shrinker.lower(1, turns(), [&](Record& input, int kept) {
      played(Walk(input), turns() - kept).save(input);
    });
    shrink_by_format(shrinker);
  });
}

/// Most towns need a road to the park, and shadows need several warriors.
void arrange(Record& input, Random& random) {
  Grid<int> town(input.grid("town").area());
  const int off_road_percent = random.pick({0, 0, 10, 20, 30, 45});
  for (const Cell cell : cells_of(town.area()))
    town[cell] = random.percent(off_road_percent) ? 1 : 0;
  const std::vector<Cell> cells = shuffled_cells(town.area(), random);
  town[cells[0]] = town[cells[1]] = 0;
  std::vector<Cell> warriors(input["M"] == 0 || input["M"] > 8 ? input["M"] : random.between(1, 8));
  for (Cell& cell : warriors) cell = cells[random.between(1, static_cast<int>(cells.size()) - 1)];
  if (warriors.empty() && random.percent(70)) warriors = {cells[2], cells[3]};
  input.set("town", town);
  input.set("home", cells[0]);
  input.set("park", cells[1]);
  input.set("warriors", warriors);
}

}  // namespace

Definition definition() {
  return {.aliases = {"medusa-and-warriors"},
          .statement = say::statement,
          .format = format_text,
          .labels = {{"warriors", say::warrior_line},
                     {"home", say::home},
                     {"park", say::park_piece.name}},
          .start = start_game<Walk>,
          .mistakes = mistakes,
          .cut = cut,
          .generators = [] { return usual_generators(arrange); },
          .shrink = shrink};
}

}  // namespace gridstep::medusa
