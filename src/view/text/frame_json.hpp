#pragma once

#include "engine/model/problem.hpp"

namespace gridstep {

/// One line of `trace --json`, as docs/commands.md describes it.
std::string frame_json_line(const Frame& frame, int origin, Lang lang);

}  // namespace gridstep
