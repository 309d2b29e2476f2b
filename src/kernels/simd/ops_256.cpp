#include <immintrin.h>

#include "kernels/simd/scalar_ops.hpp"
#include "kernels/simd/tile_ops.hpp"
#include "kernels/simd/wide_ops.hpp"

namespace gridstep {
namespace {

__m256i every_word(std::uint64_t word) { return _mm256_set1_epi64x(static_cast<long long>(word)); }

__m256i widened(const std::uint32_t* four) {
  return _mm256_cvtepu32_epi64(_mm_loadu_si128(reinterpret_cast<const __m128i*>(four)));
}

/// The words at four places of the text. Quicker than a gather instruction.
__m256i words_at(const char* text, const std::uint32_t* places) {
  const auto two = [text](const std::uint32_t* at) {
    return _mm_unpacklo_epi64(_mm_loadu_si64(text + at[0]), _mm_loadu_si64(text + at[1]));
  };
  return _mm256_set_m128i(two(places + 2), two(places));
}

/// Each word holds eight digits, the lowest last.
__m256i values_of(__m256i digits) {
  const __m256i pairs = _mm256_maddubs_epi16(digits, _mm256_set1_epi16(1 << 8 | 10));
  const __m256i fours = _mm256_madd_epi16(pairs, _mm256_set1_epi32(1 << 16 | 100));
  return _mm256_mul_epu32(fours, every_word(10'000)) + _mm256_srli_epi64(fours, 32);
}

/// Four fields of up to eight digits at a time.
std::size_t read_fields_256(const char* text, const std::uint32_t* places, std::size_t count,
                            const FieldShape& given_shape, void* fields) {
  const FieldShape shape = given_shape;  // A copy, which the stores cannot change.
  auto* const out = static_cast<char*>(fields);
  std::size_t done = 0;
  for (; done + 4 <= count; done += 4) {
    const std::uint32_t* const at = places + done;
    const __m256i heads = words_at(text, at);
    const __m256i unused = every_word(8 + shape.length) - (widened(at + 1) - widened(at));
    const __m256i digits = (words_at(text - 8, at + 1) ^ _mm256_set1_epi8('0')) &
                           _mm256_sllv_epi64(every_word(~0ULL), _mm256_slli_epi64(unused, 3));
    // With too many digits or none, the shift leaves nothing, and so the value is 0.
    const __m256i values = values_of(digits);
    const __m256i wrong = ((heads & every_word(shape.mask)) ^ every_word(shape.bytes)) |
                          _mm256_subs_epu8(digits, _mm256_set1_epi8(9)) |
                          _mm256_cmpeq_epi64(values, every_word(0));
    if (_mm256_testz_si256(wrong, wrong) == 0) break;
    const __m256i tags = _mm256_srlv_epi64(heads, every_word(shape.tag_shift)) & every_word(3);
    _mm256_storeu_si256(reinterpret_cast<__m256i*>(out + 8 * done),
                        tags | _mm256_slli_epi64(values, 32));
  }
  return done + scalar::read_fields(text, places + done, count - done, shape, out + 8 * done);
}

void walk_256(const void* fields, std::size_t count, Walk& state) {
  using Four = xsimd::batch<std::int32_t, xsimd::sse4_1>;
  // Through plain pointers, since std::array's functions are shared with other files.
  const auto* const ways = reinterpret_cast<const std::int32_t*>(&state.ways);
  auto* const places = reinterpret_cast<std::int32_t*>(&state.places);
  auto* const sums = reinterpret_cast<std::int32_t*>(&state.sums);
  const Four last = Four::load_unaligned(reinterpret_cast<const std::int32_t*>(&state.last));
  Four at = Four::load_unaligned(places);
  Four sum = Four::load_unaligned(sums);
  const auto* field = static_cast<const char*>(fields);
  for (; count > 0; --count, field += 8) {
    const std::size_t tag = static_cast<unsigned char>(field[0]);
    const __m128i number = _mm_broadcastd_epi32(_mm_loadu_si32(field + 4));
    const Four step = _mm_sign_epi32(number, Four::load_unaligned(ways + 4 * tag));
    at = xsimd::min(xsimd::max(at + step, Four(0)), last);
    sum += step;
  }
  at.store_unaligned(places);
  sum.store_unaligned(sums);
}

/// For each set of lanes, their numbers in order, a byte each.
struct LaneLists {
  std::uint64_t of[256]{};  // NOLINT(modernize-avoid-c-arrays): std::array's functions are shared.

  consteval LaneLists() {
    for (unsigned lanes = 0; lanes < 256; ++lanes) {
      for (unsigned lane = 8; lane-- > 0;) {
        if ((lanes >> lane & 1U) != 0) of[lanes] = of[lanes] << 8 | lane;
      }
    }
  }
};

void append_lanes(__m256i wanted, Groups& groups, __m256i places, __m256i counts) {
  static constexpr LaneLists lists;
  const int lanes = _mm256_movemask_ps(_mm256_castsi256_ps(wanted));
  const __m256i order = _mm256_cvtepu8_epi32(_mm_loadu_si64(&lists.of[lanes]));
  _mm256_storeu_si256(reinterpret_cast<__m256i*>(groups.places + groups.size),
                      _mm256_permutevar8x32_epi32(places, order));
  _mm256_storeu_si256(reinterpret_cast<__m256i*>(groups.counts + groups.size),
                      _mm256_permutevar8x32_epi32(counts, order));
  groups.size += static_cast<std::size_t>(__builtin_popcount(static_cast<unsigned>(lanes)));
}

__m256i every_place(int row, int col) { return _mm256_set1_epi32(col << 16 | row); }
__m256i is_zero(__m256i lanes) { return _mm256_cmpeq_epi32(lanes, _mm256_setzero_si256()); }

/// Each of `steps`, or 0 where it leads into a wall.
__m256i open_steps(__m256i places, __m256i steps, const Chase& state) {
  const __m256i offsets =
      _mm256_madd_epi16(_mm256_add_epi16(places, steps), every_place(state.stride, 1));
  const __m256i cells =
      _mm256_i32gather_epi32(reinterpret_cast<const int*>(state.walls), offsets, 1);
  return steps & is_zero(cells & _mm256_set1_epi32(strength_bits));
}

/// Eight groups at a time. A lane is a place: the row in its lower half, the column in the upper.
void chase_256(const Groups& groups, Chase& state) {
  using Eight = xsimd::batch<std::int32_t, xsimd::avx2>;
  Chase now = state;
  const __m256i exit = every_place(now.exit.row, now.exit.col);
  const __m256i rows = every_place(0xFFFF, 0);
  Eight steps(0);
  Eight nearest(now.nearest);
  std::size_t at = 0;
  for (; at + 8 <= groups.size; at += 8) {
    const __m256i from = _mm256_loadu_si256(reinterpret_cast<const __m256i*>(groups.places + at));
    const Eight counts = Eight::load_unaligned(groups.counts + at);
    const __m256i ways = _mm256_sign_epi16(every_place(1, 1), _mm256_sub_epi16(exit, from));
    const __m256i row_steps = open_steps(from, ways & rows, now);
    const __m256i step = row_steps | (open_steps(from, ways & ~rows, now) & is_zero(row_steps));
    const __m256i to = _mm256_add_epi16(from, step);
    const __m256i gaps = _mm256_abs_epi16(_mm256_sub_epi16(exit, to));
    const __m256i distances = _mm256_max_epi32(gaps & rows, _mm256_srli_epi32(gaps, 16));
    const __m256i goes_on = ~(is_zero(step) | is_zero(gaps));
    append_lanes(is_zero(step), now.stuck, from, counts);
    append_lanes(goes_on, now.moved, to, counts);
    steps += Eight(_mm256_andnot_si256(is_zero(step), counts));
    nearest = _mm256_min_epu32(nearest, distances | ~goes_on);
  }
  for (std::size_t lane = 0; lane < Eight::size; ++lane) {
    now.steps += steps.get(lane);
    // Not std::min: the linker might give this file's AVX2 copy of it to other callers.
    now.nearest = nearest.get(lane) < now.nearest ? nearest.get(lane) : now.nearest;
  }
  state = now;
  scalar::chase({groups.places + at, groups.counts + at, groups.size - at}, state);
}

}  // namespace

constinit const VectorOps ops_256{256,
                                  wide::pack_run<xsimd::avx2>,
                                  wide::read_spaced_digits<xsimd::avx2>,
                                  wide::find_all<xsimd::avx2>,
                                  read_fields_256,
                                  walk_256,
                                  wide::lift_tile,
                                  wide::drop_tile,
                                  chase_256};

}  // namespace gridstep
