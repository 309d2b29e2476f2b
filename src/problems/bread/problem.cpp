// Which inputs are legal, and how they are generated and shrunk.
#include "rules.hpp"

namespace gridstep::bread {
namespace {

constexpr int max_people = 30;

std::optional<Fault> find_fault(const Record& input) {
  if (std::ssize(input.grid("camps").where(is_positive)) >= input["m"]) return {};
  return Fault{"camps", 0, say::too_few_camps(input["m"])};
}

/// The answer is one number, so a wrong step shows only where cells are scarce: few spare camps,
/// and stores that lie together, away from them.
Record make_input(const Format& format, Random& random, Size size) {
  Record input = random_input(format, random, size);
  const int side = size == Size::tiny ? random.between(2, 5) : input["n"];
  const int most = std::min({max_people, side * side / 2, side * side / 4 + 1});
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
