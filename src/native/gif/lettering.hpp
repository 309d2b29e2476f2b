#pragma once

#include <string_view>

#include "view/picture/canvas.hpp"

namespace gridstep {

/// Text of size 1 that starts at x = 0, with half the height of a capital at y = 0.
struct Lettering {
  std::vector<Figure> strokes;
  double width = 0;
};

/// In a small stroke font of our own, for Latin and Hangul: a GIF must look the same on a machine
/// that has no fonts, as WSL has none for Korean.
Lettering lettering(std::string_view text);

}  // namespace gridstep
