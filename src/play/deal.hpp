#pragma once

#include <cstdint>
#include <optional>

#include "problems/robots/input.hpp"

namespace gridstep::play {

struct Deal {
  int rows = 15;
  int cols = 24;
  int robots = 16;
  std::uint64_t seed = 1;
};

/// Moves that win on this board, if a bounded search finds some.
std::optional<std::string> winning_moves(const robots::Input& board);

/// A random board that can be won. Throws a Failure if it finds none.
robots::Input deal_board(const Deal& deal);

}  // namespace gridstep::play
