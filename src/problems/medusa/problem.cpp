// What checking needs beside the rules: legal inputs, and wrong variants.
#include "rules.hpp"

namespace gridstep::medusa {
namespace {

/// The start of her route is also her route to any cell on it.
void cut(Record& input, int turns) {
  const std::vector<Cell> route = Walk(input).route;
  if (turns < std::ssize(route)) input.set("park", route[turns]);
}

void shrink(Shrinker& shrinker) {
  const auto turns = [&shrinker] {
    return static_cast<int>(Walk(shrinker.best()).route.size()) - 1;
  };
  repeat(shrinker, [&] {
    shrinker.lower(1, turns(), cut);
    shrinker.lower(1, turns(), [&](Record& input, int kept) {
      played(Walk(input), turns() - kept).save(input);
    });
    shrink_by_format(shrinker);
  });
}

struct OtherSteps : Walk {
  OtherSteps(const Record& input, const Order& first, const Order& second) : Walk(input) {
    step_orders = {first, second};
  }
};

struct StepsOfAStackCountOnce : Walk {
  using Walk::Walk;
  int move_warriors(Run& run, const Gaze& gaze) override {
    const std::vector<Warrior> before = warriors;
    Walk::move_warriors(run, gaze);
    std::map<Cell, int> steps;
    for (std::size_t at = 0; at < before.size(); ++at)
      steps[before[at].at] = manhattan(before[at].at, warriors[at].at);
    int sum = 0;
    for (const auto& [cell, count] : steps) sum += count;
    return sum;
  }
};

bool has_no_warriors(const Record& input) { return input["M"] == 0; }

bool has_stack_at_start(const Record& input) {
  std::vector<Cell> cells = input.cells("warriors");
  std::ranges::sort(cells);
  return std::ranges::adjacent_find(cells) != cells.end();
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

std::vector<KnownMistake> mistakes() {
  return {{say::no_route, {when(say::no_road)}},
          {say::stack_counted_once,
           {variant(say::stack_counted_once), playing<StepsOfAStackCountOnce>(),
            when(has_stack_at_start)}},
          {say::step_order,
           {playing_with<OtherSteps>(vertical_first, vertical_first),
            playing_with<OtherSteps>(horizontal_first, horizontal_first),
            playing_with<OtherSteps>(horizontal_first, vertical_first)}},
          {say::shadow_wrong,
           {variant(say::shadow_wrong, 1), variant(say::shadow_wrong, 2),
            variant(say::shadow_wrong, 3), only_when(say::is_hidden)}},
          {say::gaze_tie, wrong_tie_breaks(say::gaze_keys)},
          {say::route_order,
           {playing_with<Walk>(horizontal_first), playing_with<Walk>(toward::clockwise)}},
          forked(say::crushed_warrior, 2),
          forked(say::walks_into_gaze),
          forked(say::warriors_keep_to_roads),
          {say::nobody_seen, {when(say::sees_nobody)}},
          {say::no_warriors, {when(has_no_warriors)}}};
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
