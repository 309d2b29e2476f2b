// What checking needs beside the rules: legal inputs, and wrong variants.
#include "rules.hpp"

namespace gridstep::pacman {
namespace {

template <int turns>
struct OtherCorpse : Chase {
  explicit OtherCorpse(const Record& input) : Chase(input) { corpse_turns = turns; }
};

/// As Baekjoon's similar problem numbers them: from the left, clockwise.
void renumber_directions(Record& input) {
  Table& monsters = input.tables[input.section_of("monsters")];
  for (int row = 0; row < monsters.rows(); ++row)
    monsters.at(row, 2) = (11 - monsters.at(row, 2)) % 8 + 1;
}

/// Monsters are stuck, and corpses matter, only after a few turns. A long game is cut to the last
/// turn that the judge's limit on monsters allows.
Record make_input(const Format& format, Random& random, Size size) {
  Record input = random_input(format, random, size);
  if (size < Size::large) input.set("t", random.between(1, size == Size::tiny ? 6 : 9));
  const int most = size == Size::max ? most_monsters / 8 : 2000;
  while (played(Chase(input), input["t"]).living() > most) input.set("t", input["t"] - 1);
  return input;
}

std::vector<Generator> generators() {
  std::vector<Generator> all = own_generators(make_input);
  all.back().count = 1;
  return all;
}

std::vector<KnownMistake> mistakes() {
  return {{say::nothing_to_eat, {variant(say::nothing_to_eat), when(say::eats_nothing)}},
          {say::corpse_duration,
           {playing<OtherCorpse<1>>(), playing<OtherCorpse<3>>(), playing<OtherCorpse<25>>()}},
          forked(say::corpse_without_death),
          forked(say::no_revisit, 2),
          forked(say::revisit_counted_twice),
          {say::route_tie, wrong_tie_breaks(say::route_keys)},
          forked(say::counts_overwritten),
          {say::stuck_monster_lost, {variant(say::stuck_monster_lost)}},
          forked(say::turn_forgotten),
          {say::turns_clockwise, {by_output(variant(say::turns_clockwise))}},
          forked(say::walks_into_pacman),
          {say::wrong_direction_table, {by_output(misreading(renumber_directions))}}};
}

}  // namespace

Definition definition() {
  return {.statement = say::statement,
          .format = format_text,
          .labels = {{"monsters", say::monster_line}, {"pacman", say::pacman_piece.name}},
          .start = start_game<Chase>,
          .mistakes = mistakes,
          .generators = generators};
}

}  // namespace gridstep::pacman
