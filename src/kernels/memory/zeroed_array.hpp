#pragma once

#include <cstdlib>
#include <memory>
#include <type_traits>

namespace gridstep {

class ZeroedBytes {
 public:
  explicit ZeroedBytes(std::size_t size);
  void* start() const { return start_; }

 private:
  struct Free {
    void operator()(void* block) const { std::free(block); }
  };
  std::unique_ptr<void, Free> block_;
  void* start_ = nullptr;
};

/// A fixed array of zeros whose memory is taken only where it is written. A header may promise a
/// huge board that never comes, and most cells of a large grid are never touched.
template <typename T>
  requires std::is_trivial_v<T>
class ZeroedArray {
 public:
  explicit ZeroedArray(std::size_t size) : bytes_(size * sizeof(T)) {}

  T* data() { return static_cast<T*>(bytes_.start()); }
  const T* data() const { return static_cast<const T*>(bytes_.start()); }
  T& operator[](std::size_t index) { return data()[index]; }
  const T& operator[](std::size_t index) const { return data()[index]; }

 private:
  ZeroedBytes bytes_;
};

}  // namespace gridstep
