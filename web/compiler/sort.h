// Takes the place of libc++'s <__algorithm/sort.h>. Solutions rely on the order in which a judge's
// std::sort leaves equal items, often without knowing it, so this one takes the same steps:
// quicksort around a median of three down to runs of 16, and then one pass of insertion sort.
#pragma once

#define sort libcxx_sort
#include_next <__algorithm/sort.h>
#undef sort

namespace gridstep_sort {

constexpr int longest_run = 16;

template <typename At, typename Less>
At median_of(At a, At b, At c, Less& less) {
  if (less(*a, *b)) return less(*b, *c) ? b : less(*a, *c) ? c : a;
  return less(*a, *c) ? a : less(*b, *c) ? c : b;
}

/// Parts the items around the first one, and gives the start of the upper part.
template <typename At, typename Less>
At split(At first, At end, Less& less) {
  for (At low = first + 1, high = end - 1;; ++low, --high) {
    while (low != end && less(*low, *first)) ++low;
    while (high != first && less(*first, *high)) --high;
    if (!(low < high)) return low;
    std::iter_swap(low, high);
  }
}

template <typename At, typename Less>
void sort_into_runs(At first, At end, int splits_left, Less& less) {
  while (end - first > longest_run) {
    if (splits_left-- == 0) return std::partial_sort(first, end, end, less);
    std::iter_swap(first, median_of(first + 1, first + (end - first) / 2, end - 1, less));
    const At upper = gridstep_sort::split(first, end, less);
    sort_into_runs(upper, end, splits_left, less);
    end = upper;
  }
}

}  // namespace gridstep_sort

_LIBCPP_BEGIN_NAMESPACE_STD
template <typename At, typename Less = __less<>>
void sort(At first, At end, Less less = {}) {
  if (first == end) return;
  gridstep_sort::sort_into_runs(first, end, 2 * (63 - __builtin_clzll(end - first)), less);
  for (At next = first + 1; next != end; ++next) {
    typename iterator_traits<At>::value_type item = std::move(*next);
    const bool goes_first = next - first < gridstep_sort::longest_run && less(item, *first);
    At hole = next;
    for (; hole != first && (goes_first || less(item, *(hole - 1))); --hole)
      *hole = std::move(*(hole - 1));
    *hole = std::move(item);
  }
}
_LIBCPP_END_NAMESPACE_STD
