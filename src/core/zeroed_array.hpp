#pragma once

#include <cstdlib>
#include <memory>
#include <new>
#include <type_traits>

namespace gridstep {

/// A fixed array of zeros whose memory is taken only where it is written. A header may promise a
/// huge board that never comes, and most cells of a large grid are never touched.
template <typename T>
  requires std::is_trivial_v<T>
class ZeroedArray {
 public:
  explicit ZeroedArray(std::size_t size) : items_(static_cast<T*>(std::calloc(size, sizeof(T)))) {
    if (!items_) throw std::bad_alloc();
  }

  T* data() { return items_.get(); }
  const T* data() const { return items_.get(); }
  T& operator[](std::size_t index) { return data()[index]; }
  const T& operator[](std::size_t index) const { return data()[index]; }

 private:
  struct Free {
    void operator()(T* items) const { std::free(items); }
  };
  std::unique_ptr<T, Free> items_;
};

}  // namespace gridstep
