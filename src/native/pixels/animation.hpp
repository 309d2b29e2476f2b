#pragma once

#include "core/stream.hpp"
#include "view/picture/svg.hpp"

namespace gridstep {

/// A GIF that loops, and rests on each picture after its motion. `speed` is 1 for the usual pace.
std::string gif_file(const Symbols& symbols, const std::vector<Picture>& pictures,
                     const PictureStyle& style, double speed = 1, const Progress& progress = {});

}  // namespace gridstep
