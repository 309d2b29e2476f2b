#pragma once

#include "kernels/simd/vector_ops.hpp"

// The scalar loops that the wider tables share: 128-bit vectors lack the shifts, the gather and the
// integer minimum that these need, and 256-bit ones leave what is left over to them.
namespace gridstep::scalar {

std::size_t read_fields(const char* text, const std::uint32_t* places, std::size_t count,
                        const FieldShape& shape, void* fields);
void walk(const void* fields, std::size_t count, Walk& state);
void chase(const Groups& groups, Chase& state);

}  // namespace gridstep::scalar
