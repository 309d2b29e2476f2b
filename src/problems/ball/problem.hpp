#pragma once

#include "model/problem.hpp"

namespace gridstep::ball {

const Problem& problem();

}  // namespace gridstep::ball
