// What checking needs beside the rules: generators.
#include "rules.hpp"

namespace gridstep::pacman {
namespace {

/// These bound the monsters that are alive at the end of a generated game.
constexpr int most_in_usual_game = 2000;
constexpr int most_in_max_game = most_monsters / 8;

/// Monsters are stuck, and corpses matter, only after a few turns. A long game is cut to the last
/// turn that the judge's limit on monsters allows.
Record make_input(const Format& format, Random& random, Size size) {
  Record input = random_input(format, random, size);
  if (size < Size::large) input.set("t", random.between(1, size == Size::tiny ? 6 : 9));
  const int most = size == Size::max ? most_in_max_game : most_in_usual_game;
  while (played(Chase(input), input["t"]).living() > most) input.set("t", input["t"] - 1);
  return input;
}

std::vector<Generator> generators() {
  std::vector<Generator> all = own_generators(make_input);
  all.back().count = 1;
  return all;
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
