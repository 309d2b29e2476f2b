// Clamp composition: one pass, O(1) memory.
//
// On one axis, any run of queries is the function p → clamp(p + shift, low, high). `low` and `high`
// are where the balls from the two ends of the axis have got to, and `shift` is the sum of the
// signed distances. So we follow those balls forwards, and invert the function at the target.
#include "kernels/ball/kernel.hpp"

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

Kernel::Kernel(const Input& grid, const VectorOps& ops)
    : ops_(&ops),
      target_(grid.target),
      ends_{.ways = {{{0, -1, 0, -1}, {0, 1, 0, 1}, {-1, 0, -1, 0}, {1, 0, 1, 0}}},
            .last = {grid.rows - 1, grid.cols - 1, grid.rows - 1, grid.cols - 1},
            .places = {0, 0, grid.rows - 1, grid.cols - 1}} {}

void Kernel::add(std::span<const Query> queries) {
  ops_->walk(queries.data(), queries.size(), ends_);
}

Result Kernel::result() const {
  const auto [top, left, bottom, right] = ends_.places;
  if (!Rect{top, left, bottom, right}.contains(target_)) return {};
  const auto rows = invert_at(target_.row, top, bottom, ends_.sums[0], ends_.last[0]);
  const auto cols = invert_at(target_.col, left, right, ends_.sums[1], ends_.last[1]);
  return {Rect{rows.first, cols.first, rows.second, cols.second}};
}

}  // namespace gridstep::ball
