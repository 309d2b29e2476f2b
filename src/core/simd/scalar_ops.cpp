// A byte at a time: the fallback on other processors, and the twin that the tests compare with.
#include <algorithm>

#include "core/simd/vector_ops.hpp"

namespace gridstep {
namespace scalar {
namespace {

std::size_t pack_run(const char* text, std::size_t size, char one, char zero,
                     std::uint64_t* words) {
  std::size_t at = 0;
  for (; at < size && (text[at] == one || text[at] == zero); ++at) {
    if (at % 64 == 0) words[at / 64] = 0;
    words[at / 64] |= static_cast<std::uint64_t>(text[at] == one) << at % 64;
  }
  return at;
}

bool read_spaced_digits(const char* text, std::size_t count, char gap, std::uint8_t* digits) {
  for (std::size_t at = 0; at < count; ++at) {
    digits[at] = static_cast<std::uint8_t>(text[2 * at] - '0');
    if (digits[at] > 9 || text[2 * at + 1] != gap) return false;
  }
  return true;
}

std::size_t find_all(const char* text, std::size_t size, char byte, std::uint32_t* places) {
  std::size_t count = 0;
  for (std::uint32_t at = 0; at < size; ++at) {
    if (text[at] == byte) places[count++] = at;
  }
  return count;
}

Lifted lift_tile(std::uint8_t* cells, std::size_t stride, TilePart part, std::uint8_t* tile) {
  Lifted lifted{false, false};
  std::fill_n(tile, tile_bytes, 0);
  for (int row = 0; row < tile_side; ++row, cells += stride) {
    for (int col = 0; col < tile_side; ++col) {
      if (row < part.top || row > part.bottom || col < part.left || col > part.right) {
        lifted.any_left |= cells[col] > 0;
        continue;
      }
      if (cells[col] > 1) {
        tile[col * tile_side + tile_side - 1 - row] = cells[col] - 1;
        lifted.any_taken = true;
      }
      cells[col] = 0;
    }
  }
  return lifted;
}

void drop_tile(const std::uint8_t* tile, std::uint8_t* cells, std::size_t stride) {
  for (int row = 0; row < tile_side; ++row, cells += stride, tile += tile_side) {
    for (int col = 0; col < tile_side; ++col) cells[col] |= tile[col];
  }
}

}  // namespace
}  // namespace scalar

constinit const VectorOps scalar_ops{8,
                                     scalar::pack_run,
                                     scalar::read_spaced_digits,
                                     scalar::find_all,
                                     scalar::lift_tile,
                                     scalar::drop_tile};

}  // namespace gridstep
