// Takes the place of libc++'s <__algorithm/pop_heap.h>, so that a priority_queue gives equal items
// in the order that it has on a judge. There the gap sinks to the right of two equal children.
#pragma once

#define pop_heap libcxx_pop_heap
#include_next <__algorithm/pop_heap.h>
#undef pop_heap

_LIBCPP_BEGIN_NAMESPACE_STD
template <typename At, typename Less = __less<>>
void pop_heap(At first, At end, Less less = {}) {
  _LIBCPP_ASSERT_VALID_ELEMENT_ACCESS(first != end, "the heap is empty");
  const auto size = end - first - 1;
  if (size < 1) return;
  typename iterator_traits<At>::value_type last = std::move(first[size]);
  first[size] = std::move(first[0]);
  auto gap = 0 * size;
  for (auto child = gap + 1; child < size; gap = child, child = 2 * gap + 1) {
    if (child + 1 < size && !less(first[child + 1], first[child])) ++child;
    first[gap] = std::move(first[child]);
  }
  first[gap] = std::move(last);
  std::push_heap(first, first + gap + 1, less);
}
_LIBCPP_END_NAMESPACE_STD
