// What the files of this folder share beside the rules.
#pragma once

#include "kernels/ball/input.hpp"
#include "kit/kit.hpp"

namespace gridstep::ball {

// These are in api.cpp.

Input input_of(const Record& input);
Record record_of(const Format& format, const Input& input);
void edit(Record& record, const std::function<void(Input&)>& change);

/// What `solve` gives, but by the rules and not by the kernel.
Result rewind(const Input& input);

FastSolver fast_solver();
FunctionCall function_call();

// This is in generate.cpp.

std::vector<Generator> generators();

}  // namespace gridstep::ball
