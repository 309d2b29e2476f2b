#pragma once

#include <string>

#include "view/picture/replay.hpp"

namespace gridstep {

/// The JSON that the page's script draws, safe to stand in a <script>. The types at the top of
/// assets/board.js describe it. It holds slots and pixels, and no rules.
std::string replay_data(const Replay& replay);

}  // namespace gridstep
