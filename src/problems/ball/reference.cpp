#include "problems/ball/reference.hpp"

#include <algorithm>

namespace gridstep::ball {

Cell roll_once(const Input& input, Cell ball, Query query) {
  int& place = is_vertical(query.command) ? ball.row : ball.col;
  place = std::clamp(place + heading_of(query.command) * query.distance, 0,
                     side_along(input, query.command) - 1);
  return ball;
}

bool touches_wall(Interval starts, Command command, int side) {
  return heading_of(command) < 0 ? starts.low == 0 : starts.high == side - 1;
}

Interval shift_back(Interval starts, Query query, int side) {
  const int back = -heading_of(query.command) * query.distance;
  if (!touches_wall(starts, query.command, side)) return {starts.low + back, starts.high + back};
  return back > 0 ? Interval{starts.low, starts.high + back}
                  : Interval{starts.low + back, starts.high};
}

std::optional<Interval> cut_to_grid(Interval starts, Query /*query*/, int side) {
  if (starts.high < 0 || starts.low >= side) return std::nullopt;
  return Interval{std::max<std::int64_t>(starts.low, 0),
                  std::min<std::int64_t>(starts.high, side - 1)};
}

Starts starts_of(Rect rect) { return {{rect.top, rect.bottom}, {rect.left, rect.right}}; }

Rect rect_of(const Starts& starts) {
  return {static_cast<int>(starts.rows.low), static_cast<int>(starts.cols.low),
          static_cast<int>(starts.rows.high), static_cast<int>(starts.cols.high)};
}

Undo undo_query(const Input& input, Starts& starts, Query query, const Phases& phases) {
  const int side = side_along(input, query.command);
  Interval& interval = starts.along(query.command);
  const Interval shifted = phases.shift(interval, query, side);
  const Undo undo{query, interval, shifted, phases.cut(shifted, query, side)};
  interval = undo.after.value_or(interval);
  return undo;
}

std::optional<Starts> rewind(const Input& input, const Phases& phases, const Observer& observer) {
  Starts starts = starts_of(single_cell(input.target));
  for (std::size_t left = input.queries.size(); left > 0; --left) {
    const Undo undo = undo_query(input, starts, input.queries[left - 1], phases);
    if (observer) observer(starts, undo);
    if (!undo.after) return std::nullopt;
  }
  return starts;
}

Result result_of(const std::optional<Starts>& starts) {
  return starts ? Result{rect_of(*starts)} : Result{};
}

}  // namespace gridstep::ball
