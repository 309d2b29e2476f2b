#include <array>

#include "kernels/simd/scalar_ops.hpp"
#include "kernels/simd/tile_ops.hpp"
#include "kernels/simd/wide_ops.hpp"

namespace gridstep {
namespace {

#ifdef __SSE2__
using Arch128 = xsimd::sse2;
#else
using Arch128 = xsimd::neon64;
#endif

using Row = wide::Bytes<Arch128>;
using Rows = std::array<Row, tile_side>;

bool any_set(Row row) { return wide::lane_bits<Arch128>(row == Row(std::uint8_t{0})) != 0xFFFF; }

/// All ones in the lanes from `left` to `right`.
Row lanes_between(int left, int right) {
  static constexpr auto ramp = [] {
    std::array<std::uint8_t, 32> bytes{};
    for (std::size_t at = 16; at < bytes.size(); ++at) bytes[at] = 0xFF;
    return bytes;
  }();
  return Row::load_unaligned(ramp.data() + 16 - left) &
         ~Row::load_unaligned(ramp.data() + 15 - right);
}

/// Four rounds of this transpose the tile.
Rows interleaved(const Rows& rows) {
  Rows mixed;
  for (std::size_t at = 0; at < 8; ++at) {
    mixed[2 * at] = xsimd::zip_lo(rows[at], rows[at + 8]);
    mixed[2 * at + 1] = xsimd::zip_hi(rows[at], rows[at + 8]);
  }
  return mixed;
}

}  // namespace

Lifted wide::lift_tile(std::uint8_t* cells, std::size_t stride, TilePart part, std::uint8_t* tile) {
  const Row none(std::uint8_t{0});
  const Row columns = lanes_between(part.left, part.right);
  Row left = none;
  Row taken = none;
  Rows rows;
  for (int row = 0; row < tile_side; ++row, cells += stride) {
    const Row mask = row >= part.top && row <= part.bottom ? columns : none;
    const Row all = Row::load_unaligned(cells);
    const Row worn = xsimd::ssub(all & mask, Row(std::uint8_t{1}));
    (all & ~mask).store_unaligned(cells);
    left |= all & ~mask;
    taken |= worn;
    rows[tile_side - 1 - row] = worn;  // Upside down, then transposed, is clockwise.
  }
  const Lifted lifted{any_set(left), any_set(taken)};
  if (!lifted.any_taken) return lifted;
  for (const Row& row : interleaved(interleaved(interleaved(interleaved(rows))))) {
    row.store_unaligned(tile);
    tile += tile_side;
  }
  return lifted;
}

void wide::drop_tile(const std::uint8_t* tile, std::uint8_t* cells, std::size_t stride) {
  for (int row = 0; row < tile_side; ++row, cells += stride, tile += tile_side) {
    (Row::load_unaligned(cells) | Row::load_unaligned(tile)).store_unaligned(cells);
  }
}

constinit const VectorOps ops_128{128,
                                  wide::pack_run<Arch128>,
                                  wide::read_spaced_digits<Arch128>,
                                  wide::find_all<Arch128>,
                                  scalar::read_fields,
                                  scalar::walk,
                                  wide::lift_tile,
                                  wide::drop_tile,
                                  scalar::chase};

}  // namespace gridstep
