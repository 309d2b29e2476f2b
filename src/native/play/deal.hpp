#pragma once

#include <cstdint>

#include "kernels/robots/input.hpp"

namespace gridstep::play {

struct Deal {
  int rows = 15;
  int cols = 24;
  int robots = 16;
  std::uint64_t seed = 1;
};

/// A random board with moves that win on it. Throws a Failure if the robots do not fit.
robots::Input deal_game(const Deal& deal);

}  // namespace gridstep::play
