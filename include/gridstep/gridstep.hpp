#pragma once

#include <string>
#include <string_view>

#include "gridstep/error.hpp"

namespace gridstep {

/// Exactly what the judge expects for `input`. `problem` is "robots", "maze", "ball" or an alias.
/// Throws InputError for a bad input, and std::invalid_argument for an unknown problem.
std::string solve(std::string_view problem, std::string_view input);

/// The library's version, as "MAJOR.MINOR.PATCH".
std::string_view version();

}  // namespace gridstep
