// The ways to say how a mistake shows.
#pragma once

#include <memory>

#include "kit/run.hpp"

namespace gridstep {

using Start = std::function<std::unique_ptr<Simulation>(const Record&)>;
using InputTest = std::function<bool(const Record&)>;

template <typename Game>
std::unique_ptr<Simulation> start_game(const Record& input) {
  return std::make_unique<Game>(input);
}

/// Plays `game` to its end, and gives it back.
template <typename Game>
Game played(Game game, int turns) {
  Run run(game, {.turns = turns});
  game.play(run);
  return game;
}

/// A wrong variant: a subclass of the game that overrides one of its steps.
Form playing(const Start& start);
template <typename Game>
Form playing() {
  return playing(start_game<Game>);
}
/// The same, for a subclass whose constructor takes these after the input.
template <typename Game, typename... Settings>
Form playing_with(const Settings&... settings) {
  return playing([=](const Record& input) { return std::make_unique<Game>(input, settings...); });
}
/// The right rules, on an input that was read wrongly.
Form misreading(const std::function<void(Record&)>& change);
/// A variant that is known only by what it prints.
Form printing(const std::function<std::string(const Record&)>& output);
/// The right game, whose answer is written wrongly. Only that very output counts.
Form misprinting(const std::function<std::string(std::string answer)>& change);

Form wrong_key(TieBreak keys, WrongKey::Change change, int key);
/// Each key but the first reversed, swapped with the next, and dropped; and any failure that needs
/// such a tie.
std::vector<Form> wrong_tie_breaks(TieBreak keys);

/// The mistake is a suspect if the solution fails on inputs where this happens. That suits
/// solutions that crash, or differ among themselves. With `form`, it narrows that one to such
/// inputs.
Form when(const Note& happens, Form form = {});
Form when(const InputTest& test, Form form = {});
/// Failures only where this happens, however few. It suits a mistake with too many forms to list.
Form only_when(const Note& happens);
Form only_when(const InputTest& test);
/// Only the variant's very output counts, and no other failure.
Form by_output(Form form);

}  // namespace gridstep
