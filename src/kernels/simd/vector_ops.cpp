#include "kernels/simd/vector_ops.hpp"

#include <vector>

namespace gridstep {

std::span<const VectorOps* const> runnable_vector_ops() {
  static const std::vector<const VectorOps*> runnable = [] {
    std::vector<const VectorOps*> found{&scalar_ops};
#ifdef GRIDSTEP_VECTOR_128
    found.push_back(&ops_128);
#endif
#ifdef GRIDSTEP_VECTOR_256
    // Unlike xsimd 8's own test, this also asks whether the system saves the wide registers.
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
        __builtin_cpu_supports("bmi2")) {
      found.push_back(&ops_256);
    }
#endif
    return found;
  }();
  return runnable;
}

const VectorOps& best_vector_ops() { return *runnable_vector_ops().back(); }

}  // namespace gridstep
