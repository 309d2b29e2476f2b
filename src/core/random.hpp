#pragma once

#include <cstdint>
#include <initializer_list>
#include <iterator>
#include <utility>

namespace gridstep {

/// SplitMix64. The standard distributions differ between libraries, and a seed must give the same
/// input everywhere. For the same reason, never draw twice among the arguments of one call or the
/// operands of one operator: their order is the compiler's choice.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  std::uint64_t next() {
    std::uint64_t mixed = state_ += 0x9E3779B97F4A7C15U;
    mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9U;
    mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EBU;
    return mixed ^ mixed >> 31;
  }

  /// From `low` to `high`, both included.
  int between(int low, int high) { return static_cast<int>(wide_between(low, high)); }

  /// `low` must be above the least number that 64 bits hold.
  std::int64_t wide_between(std::int64_t low, std::int64_t high) {
    const auto first = static_cast<std::uint64_t>(low);
    return static_cast<std::int64_t>(first +
                                     next() % (static_cast<std::uint64_t>(high) - first + 1));
  }

  bool percent(int chance) { return between(0, 99) < chance; }

  template <typename Items>
  auto pick(const Items& items) {
    return *std::next(std::begin(items), between(0, static_cast<int>(std::size(items)) - 1));
  }

  int pick(std::initializer_list<int> items) { return pick<std::initializer_list<int>>(items); }

  template <typename Items>
  void shuffle(Items& items) {
    for (std::size_t left = std::size(items); left > 1; --left) {
      std::swap(items[left - 1], items[next() % left]);
    }
  }

 private:
  std::uint64_t state_;
};

}  // namespace gridstep
