#pragma once

#include "problems/robots/input.hpp"

namespace gridstep::robots {

PackedInput read_input(Scanner& scanner, Scope scope, const VectorOps& ops = best_vector_ops());

}  // namespace gridstep::robots
