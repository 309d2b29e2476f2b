// Which inputs are legal, and how they are generated.
#include <numeric>

#include "rules.hpp"

namespace gridstep::battle {
namespace {

constexpr int max_strength = 100;
constexpr int strength_column = 3;

std::optional<Fault> find_fault(const Record& input) {
  std::map<int, int> owners;
  for (int row = 0; const Entry& entry : input.entries("players")) {
    const auto [owner, is_new] = owners.emplace(entry["s"], ++row);
    if (!is_new) return Fault{"players", row - 1, say::same_strength(owner->second, row)};
  }
  return {};
}

/// Close strengths and weak guns make ties, and piles need a few rounds to form.
void arrange(Record& input, Random& random) {
  std::vector<int> strengths(random.percent(70) ? input["m"] + 2 : max_strength);
  std::iota(strengths.begin(), strengths.end(), 1);
  random.shuffle(strengths);
  Table& players = input.tables[input.section_of("players")];
  for (int row = 0; row < players.rows(); ++row) players.at(row, strength_column) = strengths[row];
  if (input["k"] < 4 && random.percent(50)) input.set("k", random.between(4, 10));
}

}  // namespace

Definition definition() {
  return {.aliases = {"battle-ground"},
          .statement = say::statement,
          .format = format_text,
          .labels = {{"players", say::player_line}},
          .start = start_game<Battle>,
          .mistakes = mistakes,
          .fault = find_fault,
          .generators = [] { return usual_generators(arrange); }};
}

}  // namespace gridstep::battle
