#pragma once

#include "problems/robots/input.hpp"

namespace gridstep::robots {

/// Takes off the board the robots that would catch the player within the first `moves`. A random
/// board loses within a turn or two, and so tests almost nothing.
void make_last(Input& input, std::ptrdiff_t moves);

}  // namespace gridstep::robots
