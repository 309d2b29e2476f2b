#pragma once

#include "native/play/history.hpp"
#include "view/text/text_style.hpp"

namespace gridstep::play {

/// The letter for each keypad digit, from 1.
inline constexpr std::string_view move_letters = "zxcasdqwe";

/// What the screen shows besides the game.
struct Extras {
  bool marks_deadly = false;
  std::optional<std::uint64_t> seed;
  Message notice;  ///< Takes the place of the usual line.
};

/// The whole screen as text. A board that does not fit follows the player.
std::string screen_text(const History& game, const Extras& extras, const TextStyle& style,
                        int height);

}  // namespace gridstep::play
