// How inputs are generated.
#include "rules.hpp"

namespace gridstep::forest {
namespace {

constexpr int max_golems = 1000;

/// Enough golems to fill the forest, in columns that vary.
Record make_input(const Format& format, Random& random, Size size) {
  Record input = random_input(format, random, size);
  if (size == Size::max) return input;
  const int enough = std::min(max_golems, input["R"] * input["C"] / (size == Size::tiny ? 4 : 3));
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
