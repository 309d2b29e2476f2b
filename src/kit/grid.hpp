// Boards, directions and searches, as the rules of grid games need them.
#pragma once

#include <array>
#include <functional>
#include <span>
#include <stdexcept>
#include <vector>

#include "core/geometry.hpp"
#include "core/message.hpp"

namespace gridstep {

namespace toward {
inline constexpr Cell up{-1, 0};
inline constexpr Cell down{1, 0};
inline constexpr Cell left{0, -1};
inline constexpr Cell right{0, 1};
inline constexpr std::array<Cell, 8> all_eight{
    {{-1, -1}, up, {-1, 1}, left, right, {1, -1}, down, {1, 1}}};
inline constexpr std::array clockwise{up, right, down, left};
}  // namespace toward

/// A step, turned by a quarter.
constexpr Cell turned_right(Cell step) { return {step.col, -step.row}; }
constexpr Cell turned_left(Cell step) { return -turned_right(step); }

/// "up", "down and left" and so on, for one of the eight steps.
const Phrase& direction_name(Cell step);

/// In reading order.
std::vector<Cell> cells_of(Rect rect);

/// The steps of a clockwise spiral over a square with an odd side. It starts upwards from the
/// centre, and ends at the top left.
std::vector<Cell> spiral(int side);

/// Where `cell` is on a board whose opposite edges are joined.
Cell wrapped_around(Cell cell, Rect board);

/// A value for each cell. A cell off the board throws std::out_of_range, and the kit takes that
/// for the crash of a wrong variant.
template <typename Value>
class Grid {
 public:
  explicit Grid(Rect area, const Value& value = {})
      : area_(area), values_(static_cast<std::size_t>(area.area()), value) {}

  Rect area() const { return area_; }
  bool contains(Cell cell) const { return area_.contains(cell); }
  Value& operator[](Cell cell) { return values_[index(cell)]; }
  const Value& operator[](Cell cell) const { return values_[index(cell)]; }
  /// Row by row.
  const std::vector<Value>& values() const { return values_; }

  /// How many side neighbours of `cell` have a value that passes `test`.
  template <typename Test>
  int count_beside(Cell cell, Test test) const {
    return static_cast<int>(std::ranges::count_if(toward::clockwise, [&](Cell step) {
      return contains(cell + step) && test((*this)[cell + step]);
    }));
  }

  /// The cells whose value passes `test`, in reading order.
  template <typename Test>
  std::vector<Cell> where(Test test) const {
    std::vector<Cell> cells;
    for (std::size_t at = 0; at < values_.size(); ++at) {
      if (test(values_[at])) cells.push_back(cell_at(at, area_.width()));
    }
    return cells;
  }

 private:
  std::size_t index(Cell cell) const {
    if (!contains(cell)) throw std::out_of_range("a cell off the board");
    return flat_index(cell, area_.width());
  }

  Rect area_;
  std::vector<Value> values_;
};

inline bool is_zero(std::int64_t value) { return value == 0; }
inline bool is_positive(std::int64_t value) { return value > 0; }

/// The shortest ways from one cell to all that it can reach. Of several equal ways it takes the one
/// whose first step comes earliest in `directions`, and so on for the next steps.
class Ways {
 public:
  /// Gives the neighbour in a direction, or `at` itself where that is closed.
  using Move = std::function<Cell(Cell at, Cell direction)>;

  Ways(Rect board, Cell from, std::span<const Cell> directions, const Move& move);
  /// For plain steps, onto the cells of the board that are open.
  static Ways over(Rect board, Cell from, std::span<const Cell> directions,
                   const std::function<bool(Cell)>& is_open);

  /// -1 if no way leads there.
  int steps_to(Cell cell) const { return steps_[cell]; }
  bool reaches(Cell cell) const { return steps_[cell] >= 0; }
  /// The nearest first.
  const std::vector<Cell>& reached() const { return reached_; }
  /// The cells after the start, or none if no way leads there.
  std::vector<Cell> path_to(Cell cell) const;

 private:
  Grid<int> steps_;
  Grid<Cell> came_from_;
  std::vector<Cell> reached_;
};

}  // namespace gridstep
