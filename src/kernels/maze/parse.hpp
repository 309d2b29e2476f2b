#pragma once

#include "kernels/maze/input.hpp"

namespace gridstep::maze {

PackedInput read_input(Scanner& scanner, const VectorOps& ops = best_vector_ops());

}  // namespace gridstep::maze
