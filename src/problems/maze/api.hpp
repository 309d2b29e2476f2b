// What joins the kit's Record to the types of <gridstep/maze.hpp>, and to the kernel.
#pragma once

#include "rules.hpp"

namespace gridstep::maze {

State start_state(const Input& input);
Input input_of(const Record& input);
Record record_of(const Format& format, const Input& input);

FastSolver fast_solver();

}  // namespace gridstep::maze
