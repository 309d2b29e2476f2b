#pragma once

#include <compare>
#include <cstdint>

namespace gridstep {

/// A cell, counted from 0 at the top left in every problem.
struct Cell {
  int row = 0;
  int col = 0;

  friend constexpr auto operator<=>(const Cell&, const Cell&) = default;
};

/// The cells from (top, left) to (bottom, right), both included.
struct Rect {
  int top = 0;
  int left = 0;
  int bottom = 0;
  int right = 0;

  constexpr int height() const { return bottom - top + 1; }
  constexpr int width() const { return right - left + 1; }
  constexpr std::int64_t area() const { return std::int64_t{height()} * width(); }
  constexpr bool contains(Cell cell) const {
    return top <= cell.row && cell.row <= bottom && left <= cell.col && cell.col <= right;
  }

  friend constexpr auto operator<=>(const Rect&, const Rect&) = default;
};

}  // namespace gridstep
