#pragma once

#include "model/problem.hpp"

namespace gridstep::maze {

const Problem& problem();

}  // namespace gridstep::maze
