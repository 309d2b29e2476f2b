#pragma once

#include "engine/model/scene.hpp"
#include "view/picture/canvas.hpp"

namespace gridstep {

/// Where a scene's slots lie in a picture. Its size depends on the board and the window alone, so
/// it holds still during a replay.
struct Layout {
  Layout(const Scene& scene, int origin);

  Point corner_of(Cell slot) const { return corner + Point{slot.col * cell.x, slot.row * cell.y}; }
  Point centre_of(Cell slot) const { return corner_of(slot) + cell * 0.5; }
  double piece_size() const { return std::min(cell.x, cell.y); }

  Point size;
  Point corner;  ///< Of the first slot.
  Point cell;
  Cell slots;                 ///< How many there are.
  std::vector<Label> labels;  ///< The numbers of the rows and columns.
  std::vector<Rect> shaded;   ///< The slots of bands that stand for several lines.
};

}  // namespace gridstep
