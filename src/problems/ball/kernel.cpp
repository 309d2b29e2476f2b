// Clamp composition: one pass, O(1) memory.
//
// On one axis, any run of queries is the function p → clamp(p + shift, low, high). `low` and `high`
// are where the balls from the two ends of the axis have got to, and `shift` is the sum of the
// signed distances. So we follow those balls forwards, and invert the function at the target.
#include "problems/ball/kernel.hpp"

#include <optional>
#include <utility>

namespace gridstep::ball {
namespace {

/// The first and last start on an axis from 0 to `last` that the function takes to `target`.
std::pair<int, int> invert_at(int target, int low, int high, std::uint32_t shift, int last) {
  // The shift matters only while low < high. Then it is less than the side, so no wrap shows.
  const auto exact = static_cast<int>(static_cast<std::uint32_t>(target) - shift);
  return {target == low ? 0 : exact, target == high ? last : exact};
}

}  // namespace

Kernel::Kernel(const Input& grid)
    : grid_(whole_grid(grid.rows, grid.cols)), target_(grid.target), ends_(grid_) {}

void Kernel::add(std::span<const Query> queries) {
  // Multiplying by a command's direction avoids a branch that could not be predicted.
  static constexpr std::array<Cell, 4> directions{{{0, -1}, {0, 1}, {-1, 0}, {1, 0}}};
  Rect ends = ends_;
  const Rect grid = grid_;
  for (const Query& query : queries) {
    const Cell direction = directions[number_of(query.command)];
    const int down = direction.row * query.distance;
    const int right = direction.col * query.distance;
    ends = {std::clamp(ends.top + down, 0, grid.bottom),
            std::clamp(ends.left + right, 0, grid.right),
            std::clamp(ends.bottom + down, 0, grid.bottom),
            std::clamp(ends.right + right, 0, grid.right)};
    travel_[number_of(query.command)] += static_cast<std::uint32_t>(query.distance);
  }
  ends_ = ends;
}

Result Kernel::result() const {
  if (!ends_.contains(target_)) return {};
  const auto [left, right, up, down] = travel_;
  const auto rows = invert_at(target_.row, ends_.top, ends_.bottom, down - up, grid_.bottom);
  const auto cols = invert_at(target_.col, ends_.left, ends_.right, right - left, grid_.right);
  return {Rect{rows.first, cols.first, rows.second, cols.second}};
}

}  // namespace gridstep::ball
