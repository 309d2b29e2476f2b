#pragma once

#include "view/picture/replay.hpp"

namespace gridstep {

/// An SVG file with a panel for each frame: its caption, its board and its narration.
std::string storyboard_svg(const Replay& replay, PictureStyle style);

}  // namespace gridstep
