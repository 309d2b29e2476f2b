#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "problems/ball/input.hpp"

namespace gridstep::ball {

/// Takes the queries in order, as they stream in, and keeps none of them.
class Kernel {
 public:
  /// Ignores the queries of `grid`.
  explicit Kernel(const Input& grid);

  void add(std::span<const Query> queries);
  Result result() const;

 private:
  Rect grid_;
  Cell target_;
  Rect ends_;                              // Where the balls from the grid's corners now are.
  std::array<std::uint32_t, 4> travel_{};  // The distances of each command, summed modulo 2^32.
};

}  // namespace gridstep::ball
