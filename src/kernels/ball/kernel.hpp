#pragma once

#include <span>

#include "kernels/ball/input.hpp"
#include "kernels/simd/vector_ops.hpp"

namespace gridstep::ball {

/// Takes the queries in order, as they stream in, and keeps none of them.
class Kernel {
 public:
  /// Ignores the queries of `grid`.
  explicit Kernel(const Input& grid, const VectorOps& ops = best_vector_ops());

  void add(std::span<const Query> queries);
  Result result() const;

 private:
  const VectorOps* ops_;
  Cell target_;
  Walk ends_;  // The balls from the top, left, bottom and right edges.
};

}  // namespace gridstep::ball
