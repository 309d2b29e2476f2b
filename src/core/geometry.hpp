#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <string>

#include "gridstep/geometry.hpp"

namespace gridstep {

constexpr int sign(int value) { return static_cast<int>(value > 0) - static_cast<int>(value < 0); }

constexpr Cell operator+(Cell a, Cell b) { return {a.row + b.row, a.col + b.col}; }
constexpr Cell operator*(Cell step, int times) { return {step.row * times, step.col * times}; }
constexpr Cell operator-(Cell step) { return step * -1; }
constexpr Cell operator-(Cell a, Cell b) { return {a.row - b.row, a.col - b.col}; }

inline int manhattan(Cell a, Cell b) { return std::abs(a.row - b.row) + std::abs(a.col - b.col); }

/// The square of the straight-line distance.
constexpr int squared_distance(Cell a, Cell b) {
  return (a.row - b.row) * (a.row - b.row) + (a.col - b.col) * (a.col - b.col);
}

/// The larger of the row gap and the column gap.
inline int chebyshev(Cell a, Cell b) {
  return std::max(std::abs(a.row - b.row), std::abs(a.col - b.col));
}

constexpr Rect whole_grid(int rows, int cols) { return {0, 0, rows - 1, cols - 1}; }
constexpr Rect single_cell(Cell cell) { return {cell.row, cell.col, cell.row, cell.col}; }
constexpr Rect rect_at(Cell corner, int height, int width) {
  return {corner.row, corner.col, corner.row + height - 1, corner.col + width - 1};
}
constexpr Rect operator+(Rect rect, Cell step) {
  return rect_at(Cell{rect.top, rect.left} + step, rect.height(), rect.width());
}
constexpr Cell top_left(Rect rect) { return {rect.top, rect.left}; }
constexpr Cell bottom_right(Rect rect) { return {rect.bottom, rect.right}; }

constexpr Rect grown(Rect rect, int margin) {
  return {rect.top - margin, rect.left - margin, rect.bottom + margin, rect.right + margin};
}

/// Its height or width is below 1 where the two do not meet.
constexpr Rect overlap(Rect a, Rect b) {
  return {std::max(a.top, b.top), std::max(a.left, b.left), std::min(a.bottom, b.bottom),
          std::min(a.right, b.right)};
}

constexpr bool meet(Rect a, Rect b) {
  return overlap(a, b).height() > 0 && overlap(a, b).width() > 0;
}

/// The smallest rectangle that holds both.
constexpr Rect joined(Rect a, Rect b) {
  return {std::min(a.top, b.top), std::min(a.left, b.left), std::max(a.bottom, b.bottom),
          std::max(a.right, b.right)};
}

/// Where `cell` goes when `square` turns 90° clockwise.
constexpr Cell turned_clockwise(Cell cell, Rect square) {
  return {square.top + (cell.col - square.left), square.right - (cell.row - square.top)};
}

/// Where `cell` was before that.
constexpr Cell turned_anticlockwise(Cell cell, Rect square) {
  return {square.bottom - (cell.col - square.left), square.left + (cell.row - square.top)};
}

/// The one of the eight steps that brings `from` nearest to `to`.
constexpr Cell step_towards(Cell from, Cell to) {
  return {sign(to.row - from.row), sign(to.col - from.col)};
}

/// The index of `cell` in a grid that is stored row by row.
constexpr std::size_t flat_index(Cell cell, int cols) {
  return static_cast<std::size_t>(cell.row) * static_cast<std::size_t>(cols) +
         static_cast<std::size_t>(cell.col);
}

constexpr Cell cell_at(std::size_t index, int cols) {
  const auto width = static_cast<std::size_t>(cols);
  return {static_cast<int>(index / width), static_cast<int>(index % width)};
}

/// "(row, col)", for a problem whose first row and column are numbered `origin`.
inline std::string cell_name(Cell cell, int origin) {
  return "(" + std::to_string(cell.row + origin) + ", " + std::to_string(cell.col + origin) + ")";
}

}  // namespace gridstep
