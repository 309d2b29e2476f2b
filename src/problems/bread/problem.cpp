// What checking needs beside the rules: legal inputs, and wrong variants.
#include "rules.hpp"

namespace gridstep::bread {
namespace {

std::optional<Fault> find_fault(const Record& input) {
  if (std::ssize(input.grid("camps").where(is_positive)) >= input["m"]) return {};
  return Fault{"camps", 0, say::too_few_camps(input["m"])};
}

/// Takes the first camp that a search from the store finds.
struct FirstCampFound : Errand {
  using Errand::Errand;
  Rank camp_rank(const Ways& ways, Cell camp) const override {
    return {static_cast<int>(std::ranges::find(ways.reached(), camp) - ways.reached().begin())};
  }
};

struct KeepsRoute : Errand {
  using Errand::Errand;
  std::map<int, Grid<int>> closed_at_start;
  void walk(Run& run, Person& person) override {
    Grid<int>& remembered = closed_at_start.try_emplace(person.number, closed).first->second;
    std::swap(closed, remembered);
    Errand::walk(run, person);
    std::swap(closed, remembered);
  }
};

bool has_corner_store(const Record& input) {
  return std::ranges::count(input.cells("stores"), Cell{}) > 0;
}

/// The answer is one number, so a wrong step shows only where cells are scarce: few spare camps,
/// and stores that lie together, away from them.
Record make_input(const Format& format, Random& random, Size size) {
  Record input = random_input(format, random, size);
  const int side = size == Size::tiny ? random.between(2, 5) : input["n"];
  const int most = std::min({30, side * side / 2, side * side / 4 + 1});
  const int count = size == Size::max ? most : random.between(1, most);
  std::vector<Cell> cells = shuffled_cells(whole_grid(side, side), random);
  if (random.percent(60)) {
    const Cell centre = cells.front();
    std::stable_sort(cells.begin(), cells.begin() + std::ssize(cells) * random.between(4, 9) / 10,
                     [=](Cell a, Cell b) { return manhattan(a, centre) < manhattan(b, centre); });
  }
  Grid<int> camps(whole_grid(side, side));
  const int spare = random.between(0, random.pick({0, 2, side}));
  for (int at = std::max(count, side * side - count - spare); at < side * side; ++at)
    camps[cells[at]] = 1;
  cells.resize(count);
  if (size < Size::large) random.shuffle(cells);
  input.set("camps", camps);
  input.set("stores", cells);
  return input;
}

std::vector<Generator> generators() {
  std::vector<Generator> all = own_generators(make_input);
  all[1].count = 400;
  mix_in(all.front(), 1, [](const Format& format, Random& random) {
    return make_input(format, random, Size::max);
  });
  return all;
}

void shrink(Shrinker& shrinker) {
  repeat(shrinker, [&shrinker] {
    shrink_by_format(shrinker);
    crop_anywhere(shrinker, "n");
  });
}

std::vector<KnownMistake> mistakes() {
  std::vector<Form> camp_ties = wrong_tie_breaks(say::camp_keys);
  camp_ties.push_back(playing<FirstCampFound>());
  return {{say::unreachable_looks_nearest,
           {variant(say::unreachable_looks_nearest, 1), variant(say::unreachable_looks_nearest, 2),
            only_when(say::neighbour_is_cut_off), only_when(say::camp_is_cut_off)}},
          {say::camp_tie_break, camp_ties},
          forked(say::store_closes_late),
          forked(say::store_closes_early),
          {say::path_through_closed,
           {variant(say::path_through_closed, 1), variant(say::path_through_closed, 2),
            playing<KeepsRoute>()}},
          forked(say::stays_open, 2),
          {say::step_tie, wrong_tie_breaks(say::step_keys)},
          {say::waiting_people_on_grid, {when(has_corner_store)}},
          {say::minute_cap, {when(say::long_game), when(say::very_long_game)}}};
}

}  // namespace

Definition definition() {
  return {.aliases = {"codetree-mon-bread"},
          .statement = say::statement,
          .format = format_text,
          .labels = {{"stores", say::store_line}},
          .start = start_game<Errand>,
          .mistakes = mistakes,
          .fault = find_fault,
          .generators = generators,
          .shrink = shrink};
}

}  // namespace gridstep::bread
