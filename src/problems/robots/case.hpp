#pragma once

#include "problems/robots/input.hpp"

namespace gridstep::robots {

CasePtr make_case(Input input);

void shrink(const Input& input, const ShrinkGoal& goal);  // shrink.cpp
std::vector<Family> families();                           // generate.cpp
std::vector<Mistake> mistakes();                          // mistakes.cpp

}  // namespace gridstep::robots
