// No vectors: the fallback on other processors, and the twin that the tests compare with.
#include <algorithm>

#include "core/geometry.hpp"
#include "kernels/memory/bits.hpp"
#include "kernels/simd/scalar_ops.hpp"
#include "kernels/simd/vector_ops.hpp"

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

/// The value of the `count` digits (1 to 8) before `end`. Sets bits of `wrong` if they are none.
Word read_digits(const char* end, std::size_t count, Word& wrong) {
  const Word digits = (load_word(end - 8) ^ every_byte('0')) & ~Word{0} << (64 - 8 * count);
  wrong |= ((digits + every_byte(0x76)) | digits) & every_byte(0x80);
  const Word pairs = (digits * (1 + (10 << 8)) >> 8) & 0x00FF00FF00FF00FFU;
  const Word fours = (pairs * (1 + (100 << 16)) >> 16) & 0x0000FFFF0000FFFFU;
  return fours * (1 + (Word{10'000} << 32)) >> 32;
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

void append_if(bool wanted, Groups& groups, SmallCell place, std::int32_t count) {
  groups.places[groups.size] = place;
  groups.counts[groups.size] = count;
  groups.size += static_cast<std::size_t>(wanted);
}

}  // namespace

std::size_t read_fields(const char* text, const std::uint32_t* places, std::size_t count,
                        const FieldShape& given_shape, void* fields) {
  const FieldShape shape = given_shape;  // A copy, which the stores cannot change.
  std::size_t done = 0;
  for (; done < count; ++done) {
    const char* const end = text + places[done + 1];
    const Word head = load_word(text + places[done]);
    const std::size_t digits = places[done + 1] - places[done] - shape.length;
    Word wrong = (head & shape.mask) ^ shape.bytes;
    Word value = 0;
    if (digits - 1 < 8) {
      value = read_digits(end, digits, wrong);
    } else if (digits - 1 < 10) {
      value = read_digits(end - 8, digits - 8, wrong) * 100'000'000;
      value += read_digits(end, 8, wrong);
    }
    if (wrong != 0 || value - 1 >= largest_field) break;
    const Word field = (head >> shape.tag_shift & 3U) | value << 32;
    std::memcpy(static_cast<char*>(fields) + 8 * done, &field, sizeof field);
  }
  return done;
}

void walk(const void* fields, std::size_t count, Walk& state) {
  Walk now = state;
  for (std::size_t at = 0; at < count; ++at) {
    const Word field = load_word(static_cast<const char*>(fields) + 8 * at);
    for (std::size_t point = 0; point < 4; ++point) {
      // Multiplying by the way avoids a branch that could not be predicted.
      const int step = state.ways[field & 3U][point] * static_cast<int>(field >> 32);
      now.places[point] = std::clamp(now.places[point] + step, 0, now.last[point]);
      now.sums[point] += static_cast<std::uint32_t>(step);
    }
  }
  state = now;
}

/// Walls cannot be predicted, so no branch depends on one: a group is written to both lists, and
/// counted in one at most.
void chase(const Groups& groups, Chase& state) {
  Chase now = state;
  const Cell exit{now.exit.row, now.exit.col};
  const std::ptrdiff_t stride = now.stride;
  for (std::size_t at = 0; at < groups.size; ++at) {
    const SmallCell from = groups.places[at];
    const std::int32_t count = groups.counts[at];
    const std::uint8_t* const here = now.walls + from.row * stride + from.col;
    Cell step = step_towards({from.row, from.col}, exit);
    step.row &= -static_cast<int>((here[step.row * stride] & strength_bits) == 0);
    step.col &= -static_cast<int>(((here[step.col] & strength_bits) | (step.row & 1)) == 0);
    const int moves = (step.row | step.col) & 1;
    const SmallCell to{static_cast<std::int16_t>(from.row + step.row),
                       static_cast<std::int16_t>(from.col + step.col)};
    const int distance = chebyshev({to.row, to.col}, exit) & -moves;
    append_if(moves == 0, now.stuck, from, count);
    append_if(distance != 0, now.moved, to, count);
    now.steps += count & -moves;
    if (static_cast<unsigned>(distance - 1) < static_cast<unsigned>(now.nearest))
      now.nearest = distance;
  }
  state = now;
}

}  // namespace scalar

constinit const VectorOps scalar_ops{8,
                                     scalar::pack_run,
                                     scalar::read_spaced_digits,
                                     scalar::find_all,
                                     scalar::read_fields,
                                     scalar::walk,
                                     scalar::lift_tile,
                                     scalar::drop_tile,
                                     scalar::chase};

}  // namespace gridstep
