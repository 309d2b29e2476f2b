#pragma once

#include "problems/robots/input.hpp"

namespace gridstep::robots {

struct Recipe {
  int rows;
  int cols;
  int robot_percent;
  int moves;
};

/// Robots anywhere, and a walk that stays on the board.
Input random_game(Random& random, const Recipe& recipe);

/// Takes off the board the robots that would catch the player within the first `moves`. A random
/// board loses within a turn or two, and so tests almost nothing.
void make_last(Input& input, std::ptrdiff_t moves);

}  // namespace gridstep::robots
