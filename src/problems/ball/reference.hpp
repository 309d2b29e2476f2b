// A ball's run as the rules tell it, and the textbook walk backwards.
#pragma once

#include <functional>
#include <optional>

#include "problems/ball/input.hpp"

namespace gridstep::ball {

/// Rows or columns from `low` to `high`. They may lie off the grid.
struct Interval {
  std::int64_t low = 0;
  std::int64_t high = 0;

  std::int64_t length() const { return high - low + 1; }
  friend bool operator==(const Interval&, const Interval&) = default;
};

struct Starts {
  Interval rows;
  Interval cols;

  Interval& along(Command command) { return is_vertical(command) ? rows : cols; }
};

/// What undoing one query did on its axis.
struct Undo {
  Query query;
  Interval before;
  Interval shifted;
  std::optional<Interval> after;
};

constexpr int side_along(const Input& input, Command command) {
  return is_vertical(command) ? input.rows : input.cols;
}

Cell roll_once(const Input& input, Cell ball, Query query);  // Rule 1
bool touches_wall(Interval starts, Command command, int side);
Interval shift_back(Interval starts, Query query, int side);                  // Rule 4
std::optional<Interval> cut_to_grid(Interval starts, Query query, int side);  // Rule 5

/// A wrong variant replaces one of these.
struct Phases {
  std::function<Interval(Interval, Query, int)> shift = shift_back;
  std::function<std::optional<Interval>(Interval, Query, int)> cut = cut_to_grid;
};

/// Is told each undo, with the starts after it. After one that empties them, they mean nothing.
using Observer = std::function<void(const Starts&, const Undo&)>;

Starts starts_of(Rect rect);
/// `starts` must be on the grid.
Rect rect_of(const Starts& starts);

Undo undo_query(const Input& input, Starts& starts, Query query, const Phases& phases);
std::optional<Starts> rewind(const Input& input, const Phases& phases = {},
                             const Observer& observer = {});
Result result_of(const std::optional<Starts>& starts);

}  // namespace gridstep::ball
