#pragma once

#include "view/picture/replay.hpp"

namespace gridstep {

/// A GIF file that loops: a caption, the board, and a bar that shows how far the game has got.
std::string animation_gif(const Replay& replay, PictureStyle style, const Progress& progress = {});

}  // namespace gridstep
