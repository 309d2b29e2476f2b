#pragma once

#include "kernels/robots/input.hpp"
#include "kernels/simd/vector_ops.hpp"

namespace gridstep::robots {

PackedInput read_input(Scanner& scanner, const VectorOps& ops = best_vector_ops());

/// An input within the judge's limits, whose moves may be left out.
Input read_board_to_play(Scanner& scanner);

}  // namespace gridstep::robots
