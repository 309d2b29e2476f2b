#pragma once

#include "core/geometry.hpp"
#include "kernels/memory/zeroed_array.hpp"
#include "kernels/simd/vector_ops.hpp"

namespace gridstep::maze {

constexpr Cell cell_of(SmallCell place) { return {place.row, place.col}; }
constexpr SmallCell small_cell(Cell cell) {
  return {static_cast<std::int16_t>(cell.row), static_cast<std::int16_t>(cell.col)};
}

/// Owns a list of groups. A group is the runners on one cell, who move as one from then on.
class Crowd {
 public:
  explicit Crowd(std::size_t most) : places_(most + 8), counts_(most + 8) {}

  Groups empty_list() { return {places_.data(), counts_.data(), 0}; }

 private:
  ZeroedArray<SmallCell> places_;
  ZeroedArray<std::int32_t> counts_;
};

}  // namespace gridstep::maze
