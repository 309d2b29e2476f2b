#pragma once

#include "model/problem.hpp"

namespace gridstep::robots {

const Problem& problem();

}  // namespace gridstep::robots
