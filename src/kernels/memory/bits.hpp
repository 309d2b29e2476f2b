#pragma once

#include <bit>
#include <cstdint>
#include <cstring>

#include "kernels/memory/zeroed_array.hpp"

namespace gridstep {

static_assert(std::endian::native == std::endian::little, "text is read a word at a time");

using Word = std::uint64_t;
inline constexpr std::size_t word_bits = 64;

/// A word whose lowest `count` bits are set; all of them from 64 up.
constexpr Word low_bits(std::size_t count) {
  return count >= word_bits ? ~Word{0} : (Word{1} << count) - 1;
}

constexpr Word every_byte(std::uint8_t byte) { return 0x0101010101010101U * byte; }

inline Word load_word(const void* bytes) {
  Word word = 0;
  std::memcpy(&word, bytes, sizeof word);
  return word;
}

/// A fixed row of bits, all clear at first, that can be read and written a word at a time from
/// any position. Grids are stored in it without padding, so a thin one wastes nothing.
class Bits {
 public:
  explicit Bits(std::size_t size) : words_(size / word_bits + 2) {}

  bool test(std::size_t at) const { return (words_[at / word_bits] >> at % word_bits & 1U) != 0; }
  void set(std::size_t at, bool on = true) {
    words_[at / word_bits] |= static_cast<Word>(on) << at % word_bits;
  }
  void reset(std::size_t at) { words_[at / word_bits] &= ~(Word{1} << at % word_bits); }

  /// The 64 bits from `at` on.
  Word word_at(std::size_t at) const {
    const std::size_t shift = at % word_bits;
    // Two shifts, since one of 64 is undefined.
    return words_[at / word_bits] >> shift | words_[at / word_bits + 1] << 1 << (63 - shift);
  }

  /// Sets the bits from `at` on that are set in `word`.
  void set_word(std::size_t at, Word word) {
    const std::size_t shift = at % word_bits;
    words_[at / word_bits] |= word << shift;
    words_[at / word_bits + 1] |= word >> 1 >> (63 - shift);
  }

  /// Sets the bits from `to` on that are set among `count` bits of `source` from `from` on.
  void set_range(std::size_t to, const Bits& source, std::size_t from, std::size_t count) {
    for (std::size_t done = 0; done < count; done += word_bits) {
      const Word word = source.word_at(from + done) & low_bits(count - done);
      if (word != 0) set_word(to + done, word);
    }
  }

  /// Calls `visit(offset)` for each set bit among `count` from `from` on. It may clear bits.
  template <typename Visit>
  void for_each_set(std::size_t from, std::size_t count, Visit visit) const {
    for (std::size_t done = 0; done < count; done += word_bits) {
      for (Word word = word_at(from + done) & low_bits(count - done); word != 0; word &= word - 1) {
        visit(done + static_cast<std::size_t>(std::countr_zero(word)));
      }
    }
  }

  Word* words() { return words_.data(); }

 private:
  ZeroedArray<Word> words_;
};

}  // namespace gridstep
