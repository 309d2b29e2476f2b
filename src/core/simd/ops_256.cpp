#include "core/simd/tile_ops.hpp"
#include "core/simd/wide_ops.hpp"

namespace gridstep {

constinit const VectorOps ops_256{256,
                                  wide::pack_run<xsimd::avx2>,
                                  wide::read_spaced_digits<xsimd::avx2>,
                                  wide::find_all<xsimd::avx2>,
                                  wide::lift_tile,
                                  wide::drop_tile};

}  // namespace gridstep
