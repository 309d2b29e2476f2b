#pragma once

#include <string_view>

#include "kernels/robots/input.hpp"

namespace gridstep::robots {

struct PackedState {
  int moves_made;
  bool lost;
  Board board;  ///< As State has it.
};

/// `moves` must keep the player on the board.
PackedState run_kernel(const Board& start, std::string_view moves);

State unpack(const PackedState& state);

}  // namespace gridstep::robots
