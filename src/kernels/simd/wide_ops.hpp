// The vector loops, as templates over an xsimd architecture. Each width includes this in a source
// file with its own compiler flags, so nothing here may call a function that other files also
// instantiate: the linker could keep the copy that this processor cannot run.
#pragma once

#include <xsimd/xsimd.hpp>

#include "kernels/simd/vector_ops.hpp"

namespace gridstep::wide {

template <typename Arch>
using Bytes = xsimd::batch<std::uint8_t, Arch>;

/// A bit for each lane. xsimd 8 has no such operation.
template <typename Arch>
std::uint64_t lane_bits(xsimd::batch_bool<std::uint8_t, Arch> lanes) {
#if defined(__AVX2__)
  if constexpr (Bytes<Arch>::size == 32) {
    return static_cast<std::uint32_t>(_mm256_movemask_epi8(lanes));
  } else {
    return static_cast<std::uint32_t>(_mm_movemask_epi8(lanes));
  }
#elif defined(__SSE2__)
  return static_cast<std::uint32_t>(_mm_movemask_epi8(lanes));
#else
  const uint8x16_t weights{1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128};
  const uint8x16_t weighted = vandq_u8(lanes, weights);
  return vaddv_u8(vget_low_u8(weighted)) | std::uint64_t{vaddv_u8(vget_high_u8(weighted))} << 8;
#endif
}

/// A bit for each of 64 characters that equals `byte`.
template <typename Arch>
std::uint64_t matches(const char* text, char byte) {
  const auto* const bytes = reinterpret_cast<const std::uint8_t*>(text);
  const Bytes<Arch> wanted(static_cast<std::uint8_t>(byte));
  std::uint64_t bits = 0;
  for (std::size_t at = 0; at < 64; at += Bytes<Arch>::size) {
    bits |= lane_bits<Arch>(Bytes<Arch>::load_unaligned(bytes + at) == wanted) << at;
  }
  return bits;
}

template <typename Arch>
std::size_t pack_run(const char* text, std::size_t size, char one, char zero,
                     std::uint64_t* words) {
  for (std::size_t at = 0; at < size; at += 64) {
    const std::uint64_t ones = matches<Arch>(text + at, one);
    std::uint64_t stops = ~(ones | matches<Arch>(text + at, zero));
    if (size - at < 64) stops |= std::uint64_t{1} << (size - at);
    words[at / 64] = ones & (stops - 1) & ~stops;
    if (stops != 0) return at + static_cast<std::size_t>(__builtin_ctzll(stops));
  }
  return size;
}

/// Plain enough for the compiler to vectorise at the width of its file.
template <typename Arch>
bool read_spaced_digits(const char* __restrict text, std::size_t count, char gap,
                        std::uint8_t* __restrict digits) {
  std::uint8_t wrong = 0;
  for (std::size_t at = 0; at < count; ++at) {
    digits[at] = static_cast<std::uint8_t>(text[2 * at] - '0');
    wrong |= static_cast<std::uint8_t>((digits[at] > 9 ? 1 : 0) | (text[2 * at + 1] ^ gap));
  }
  return wrong == 0;
}

template <typename Arch>
std::size_t find_all(const char* text, std::size_t size, char byte, std::uint32_t* places) {
  constexpr std::uint64_t last_bit = std::uint64_t{1} << 63;
  std::size_t count = 0;
  for (std::uint32_t at = 0; at < size; at += 64) {
    std::uint64_t found = matches<Arch>(text + at, byte);
    if (size - at < 64) found &= (std::uint64_t{1} << (size - at)) - 1;
    std::uint32_t* next = places + count;
    count += static_cast<std::size_t>(__builtin_popcountll(found));
    // Ten at a time, wanted or not, so that the branch is predictable.
    while (found != 0) {
#pragma GCC unroll 10
      for (int step = 0; step < 10; ++step, found &= found - 1) {
        *next++ = at + static_cast<std::uint32_t>(__builtin_ctzll(found | last_bit));
      }
    }
  }
  return count;
}

}  // namespace gridstep::wide
