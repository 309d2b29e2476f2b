// A wall survives at most nine rotations, so a large square that keeps turning is mostly empty.
// A rotation therefore lifts only the 16×16 tiles that may hold a wall, turns each in vector
// registers, and then drops them where they belong: O(side² / 2^14 + occupied tiles).
#include "kernels/maze/wall_grid.hpp"

namespace gridstep::maze {

WallGrid::WallGrid(int size)
    : size_(size),
      // Odd, so that the rows of a tile do not compete for the same cache sets.
      tiles_across_(((size + tile_side - 1) / tile_side + 2) | 1),
      stride_(std::ptrdiff_t{tiles_across_} * tile_side),
      cells_(static_cast<std::size_t>(stride_ * stride_)),
      occupied_(flat_index({tiles_across_, 0}, tiles_across_)),
      lifted_(flat_index({tiles_across_, 0}, tiles_across_)) {
  std::fill_n(occupied_.words(), flat_index({tiles_across_, 0}, tiles_across_) / word_bits + 1,
              ~Word{0});
}

void WallGrid::lift(Cell corner, Rect square, const VectorOps& ops) {
  constexpr int last = tile_side - 1;
  const TilePart part{std::max(0, square.top - corner.row), std::max(0, square.left - corner.col),
                      std::min(last, square.bottom - corner.row),
                      std::min(last, square.right - corner.col)};
  LiftedTile& tile = lifted_[lifted_count_];
  const Lifted lifted = ops.lift_tile(at(corner), stride_, part, tile.cells.data());
  if (!lifted.any_left) occupied_.reset(tile_bit(corner));
  if (!lifted.any_taken) return;
  // The bottom left cell becomes the top left one.
  const Cell target = turned_clockwise(corner + Cell{last, 0}, square);
  tile.row = target.row;
  tile.col = target.col;
  ++lifted_count_;
}

void WallGrid::rotate(Rect square, const VectorOps& ops) {
  const int left = square.left / tile_side * tile_side;
  const int tiles = (square.right - left) / tile_side + 1;
  lifted_count_ = 0;
  for (int top = square.top / tile_side * tile_side; top <= square.bottom; top += tile_side) {
    occupied_.for_each_set(tile_bit({top, left}), tiles, [&](std::size_t tile) {
      lift({top, left + static_cast<int>(tile) * tile_side}, square, ops);
    });
  }
  for (const LiftedTile& tile : std::span(lifted_.data(), lifted_count_)) {
    ops.drop_tile(tile.cells.data(), at({tile.row, tile.col}), stride_);
    for (const int row : {tile.row, tile.row + tile_side - 1}) {
      for (const int col : {tile.col, tile.col + tile_side - 1})
        occupied_.set(tile_bit({row, col}));
    }
  }
}

}  // namespace gridstep::maze
