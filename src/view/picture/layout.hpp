#pragma once

#include "view/picture/picture.hpp"

namespace gridstep {

/// Where a scene's slots lie in a picture. Its size depends on the board and the window alone, so
/// it holds still during a replay.
class Layout {
 public:
  Layout(const Scene& scene, int origin);

  Point corner_of(Cell slot) const;
  Point centre_of(Cell slot) const { return corner_of(slot) + cell * 0.5; }
  /// The slots must lie on one board.
  Point size_of(Rect slots) const { return {slots.width() * cell.x, slots.height() * cell.y}; }
  double piece_size() const { return std::min(cell.x, cell.y); }

  Point size;
  Point cell;
  Symbol ground;  ///< The empty boards, with their lines, numbers and titles.

 private:
  struct Board {
    Rect slots;
    Point corner;
  };

  void draw_board(const Scene& scene, const Board& board);

  std::vector<Board> boards_;
};

}  // namespace gridstep
