// A scene on a canvas. page/assets/board.js draws the same in the browser.
#pragma once

#include "view/picture/layout.hpp"

namespace gridstep {

/// How far a phase has got, from 0 to 1.
struct Moment {
  double progress = 1;
  /// The scene is the one before a rotation, and its chosen box is on its way round.
  bool is_turning = false;
};

void draw_board(Canvas& canvas, const Scene& scene, const Layout& layout, Moment moment = {});

/// Whether `after` is best shown by turning the chosen box of `before`, which must be all in view.
bool turns_into(const Scene& before, const Scene& after);
/// The slot from which the sprite glides. One that a box has carried does not.
Cell start_slot(const Scene& scene, const Sprite& sprite);

}  // namespace gridstep
