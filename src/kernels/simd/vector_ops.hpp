// The loops that gain from vector instructions, compiled once for each width and chosen at run
// time, so that one build is portable and fast.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

namespace gridstep {

inline constexpr int tile_side = 16;
inline constexpr std::size_t tile_bytes = 256;

/// A part of a tile: rows `top` to `bottom` and columns `left` to `right`, all within 0 to 15.
struct TilePart {
  int top, left, bottom, right;
};

/// What `lift_tile` left behind and took.
struct Lifted {
  bool any_left;
  bool any_taken;
};

/// A field of text is `length` fixed bytes, but for two bits of tag, and then a positive number.
/// In memory it is two 32-bit integers: the tag, then the number.
struct FieldShape {
  std::uint64_t bytes = 0;
  std::uint64_t mask = 0;  ///< The bits that are fixed.
  std::uint64_t length = 0;
  std::uint64_t tag_shift = 0;
};
inline constexpr std::uint64_t largest_field = 1'000'000'000;

/// Four points, each on a line from 0 to its `last`.
struct Walk {
  std::array<std::array<std::int32_t, 4>, 4> ways;  ///< For each tag and point: -1, 0 or 1.
  std::array<std::int32_t, 4> last;
  std::array<std::int32_t, 4> places;
  std::array<std::uint32_t, 4> sums;  ///< Of the steps as they were given, modulo 2^32.
};

/// A cell in four bytes.
struct SmallCell {
  std::int16_t row, col;
};

/// A list of groups of runners. Its arrays need room for 8 more than it will hold.
struct Groups {
  SmallCell* places;
  std::int32_t* counts;
  std::size_t size;
};

/// Those of a cell's byte that say whether it is a wall.
inline constexpr int strength_bits = 0x0F;

/// One step of runners towards an exit, and what has come of it so far.
struct Chase {
  const std::uint8_t* walls;  ///< Cell (0, 0) of a grid with a margin.
  std::int16_t stride;
  SmallCell exit;
  Groups moved;  ///< Without those who reached the exit.
  Groups stuck;
  std::int32_t steps;
  std::int32_t nearest;  ///< The least Chebyshev distance from the exit to one who moved.
};

/// Those that take text may read up to 64 bytes past it, and 8 before.
struct VectorOps {
  int bits;

  /// The length of the run of `one` and `zero` that the text starts with. Writes a word for each
  /// 64 characters of the run, with a bit set for each `one`.
  std::size_t (*pack_run)(const char* text, std::size_t size, char one, char zero,
                          std::uint64_t* words);

  /// Reads `count` digits that are each followed by `gap`; false if the text is anything else.
  bool (*read_spaced_digits)(const char* text, std::size_t count, char gap, std::uint8_t* digits);

  /// Writes where `byte` occurs, and says how often. `places` needs room for `size` + 64.
  std::size_t (*find_all)(const char* text, std::size_t size, char byte, std::uint32_t* places);

  /// Reads up to `count` fields, each from one of `places` to the next. Stops at the first that is
  /// anything else, and says how many it read.
  std::size_t (*read_fields)(const char* text, const std::uint32_t* places, std::size_t count,
                             const FieldShape& shape, void* fields);

  /// For each field, moves each point by the number, the way that the tag says. It stops at an end.
  void (*walk)(const void* fields, std::size_t count, Walk& state);

  /// Takes `part` out of the tile at `cells`, leaving zeros. If `any_taken`, writes it to `tile`,
  /// turned 90° clockwise and with each byte above 0 lowered by 1.
  Lifted (*lift_tile)(std::uint8_t* cells, std::size_t stride, TilePart part, std::uint8_t* tile);

  /// ORs `tile` into the cells at `cells`.
  void (*drop_tile)(const std::uint8_t* tile, std::uint8_t* cells, std::size_t stride);

  /// Moves each group to the next row, or else the next column, towards the exit. `state.moved` may
  /// share its arrays with `groups`, if it ends no later than they start.
  void (*chase)(const Groups& groups, Chase& state);
};

/// Every width that this machine can run, widest last.
std::span<const VectorOps* const> runnable_vector_ops();
const VectorOps& best_vector_ops();
/// `chosen`, or the best if that is null.
inline const VectorOps& vector_ops_or_best(const VectorOps* chosen) {
  return chosen != nullptr ? *chosen : best_vector_ops();
}

extern const VectorOps scalar_ops;
extern const VectorOps ops_128;
extern const VectorOps ops_256;

}  // namespace gridstep
