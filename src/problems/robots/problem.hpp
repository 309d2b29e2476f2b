// What the files of this folder share beside the rules.
#pragma once

#include "kernels/robots/input.hpp"
#include "kit/kit.hpp"

namespace gridstep::robots {

struct Robots;

// These are in api.cpp.

Input input_of(const Record& input);
Record record_of(const Format& format, const Input& input);

/// One move from `state`. Of the result, only the pieces, the explosions and `lost` mean anything.
Robots after_move(const State& state, char key);

FastSolver fast_solver();

// These are in random_games.cpp.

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
