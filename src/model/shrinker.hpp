#pragma once

#include <algorithm>

#include "model/problem.hpp"

namespace gridstep {

/// The moves of which each problem makes its shrinking. It offers only legal, lighter inputs, so an
/// edit need not care. The problem's namespace must have `is_legal` and `make_case`.
template <typename Input>
class Shrinker {
 public:
  Shrinker(const Input& start, const ShrinkGoal& goal) : best_(make_case(start)), goal_(goal) {}

  /// Valid until the next attempt.
  const Input& best() const { return input_of<Input>(*best_); }

  /// Keeps what `edit` makes of the best input, if that still fails.
  template <typename Edit>
  bool attempt(Edit edit) {
    Input input = best();
    edit(input);
    if (!is_legal(input, Scope::judge)) return false;
    CasePtr candidate = make_case(std::move(input));
    if (candidate->weight() >= best_->weight() || !goal_.still_fails(candidate)) return false;
    best_ = std::move(candidate);
    return true;
  }

  /// Takes out runs of items, long ones first. `erase(input, first, count)` takes out one run.
  template <typename Count, typename Erase>
  void drop_runs(Count count, Erase erase) {
    const auto size = [&] { return static_cast<int>(count(best())); };
    for (int run = size(); run > 0; run = std::min(run / 2, size())) {
      for (int end = size(); end > 0; end = std::min(end - run, size())) {
        const int first = std::max(0, end - run);
        attempt([&](Input& input) { erase(input, first, end - first); });
      }
    }
  }

  template <typename Items>
  void drop_items(Items Input::* items) {
    drop_runs([items](const Input& input) { return (input.*items).size(); },
              [items](Input& input, int first, int count) {
                const auto start = (input.*items).begin() + first;
                (input.*items).erase(start, start + count);
              });
  }

  /// Looks for the least value, from `low` to below `current`, that `set(input, value)` may give.
  /// It tries low values first, since most failures need little.
  template <typename Set>
  void lower(int low, int current, Set set) {
    for (int tries = 0; low < current; ++tries) {
      const int value =
          std::min(low + (tries < 2 ? 0 : 1 << std::min(30, tries)), low + (current - low) / 2);
      if (attempt([&](Input& input) { set(input, value); })) {
        current = value;
      } else {
        low = value + 1;
      }
    }
  }

  /// Runs `passes` until they gain nothing.
  template <typename Passes>
  void repeat(Passes passes) {
    for (CasePtr before; before != best_;) {
      before = best_;
      passes();
    }
  }

 private:
  CasePtr best_;
  const ShrinkGoal& goal_;
};

/// The case for `input`, or null if the judge could not give it.
template <typename Input>
CasePtr case_if_legal(Input input) {
  return is_legal(input, Scope::judge) ? make_case(std::move(input)) : nullptr;
}

}  // namespace gridstep
