#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "core/geometry.hpp"
#include "kernels/memory/bits.hpp"
#include "kernels/simd/vector_ops.hpp"

namespace gridstep::maze {

/// The walls, a byte for each cell, with a margin of empty cells a tile wide.
class WallGrid {
 public:
  explicit WallGrid(int size);

  int size() const { return size_; }
  std::ptrdiff_t stride() const { return stride_; }
  std::uint8_t* at(Cell cell) { return cells_.data() + offset(cell); }
  const std::uint8_t* at(Cell cell) const { return cells_.data() + offset(cell); }

  /// Turns `square` clockwise and wears its walls, in time that follows the tiles that have any.
  void rotate(Rect square, const VectorOps& ops);

 private:
  struct LiftedTile {
    int row;
    int col;
    std::array<std::uint8_t, tile_bytes> cells;
  };

  std::ptrdiff_t offset(Cell cell) const {
    return (cell.row + tile_side) * stride_ + cell.col + tile_side;
  }
  /// The bit in `occupied_` for the tile that holds `cell`, which may be in the margin.
  std::size_t tile_bit(Cell cell) const {
    return flat_index({(cell.row + tile_side) / tile_side, (cell.col + tile_side) / tile_side},
                      tiles_across_);
  }
  void lift(Cell corner, Rect square, const VectorOps& ops);

  int size_;
  int tiles_across_;
  std::ptrdiff_t stride_;
  ZeroedArray<std::uint8_t> cells_;
  Bits occupied_;  // Clear only for tiles that are known to be empty.
  ZeroedArray<LiftedTile> lifted_;
  std::size_t lifted_count_ = 0;
};

}  // namespace gridstep::maze
