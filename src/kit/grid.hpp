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
}  // namespace toward

/// "up", "down and left" and so on, for one of the eight steps.
const Phrase& direction_name(Cell step);

/// In reading order.
std::vector<Cell> cells_of(Rect rect);

/// Where `cell` is on a board whose opposite edges are joined.
Cell wrapped_around(Cell cell, Rect board);

/// The cells after `from` on a shortest way to `to`, or none if there is no way. `step` gives the
/// neighbour in a direction, or `at` itself where that is closed. Of several ways it takes the one
/// whose first step comes earliest in `directions`, and so on for the next steps.
std::vector<Cell> shortest_path(Rect board, Cell from, Cell to, std::span<const Cell> directions,
                                const std::function<Cell(Cell at, Cell direction)>& step);

/// A value for each cell. A cell off the board throws std::out_of_range, and the kit takes that
/// for the crash of a wrong variant.
template <typename Value>
class Grid {
 public:
  explicit Grid(Rect area, Value value = {})
      : area_(area), values_(static_cast<std::size_t>(area.area()), value) {}

  Rect area() const { return area_; }
  bool contains(Cell cell) const { return area_.contains(cell); }
  Value& operator[](Cell cell) { return values_[index(cell)]; }
  const Value& operator[](Cell cell) const { return values_[index(cell)]; }
  /// Row by row.
  const std::vector<Value>& values() const { return values_; }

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

}  // namespace gridstep
