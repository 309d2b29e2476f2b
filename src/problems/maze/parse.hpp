#pragma once

#include "problems/maze/input.hpp"

namespace gridstep::maze {

PackedInput read_input(Scanner& scanner, Scope scope, const VectorOps& ops = best_vector_ops());

}  // namespace gridstep::maze
