#pragma once

#include "kernels/simd/vector_ops.hpp"

// A tile's row is 16 bytes, so the wider tables share these.
namespace gridstep::wide {

Lifted lift_tile(std::uint8_t* cells, std::size_t stride, TilePart part, std::uint8_t* tile);
void drop_tile(const std::uint8_t* tile, std::uint8_t* cells, std::size_t stride);

}  // namespace gridstep::wide
