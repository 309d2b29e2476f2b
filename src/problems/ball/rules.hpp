// Ball Movement, by the textbook walk backwards. The rules are numbered as in words.hpp.
// mistakes.cpp overrides the virtual steps.
#pragma once

#include <fmt/format.h>

#include <algorithm>

#include "problem.hpp"
#include "words.hpp"

namespace gridstep::ball {

/// What a whole program reads. People write the function's arguments, which api.cpp takes care of.
inline std::string_view format_text() {
  constexpr std::string_view pattern = R"(
  n 1..{0}, m 1..{0}, target cell 0..n-1 0..m-1, q 1..{1}
  queries: q lines of command 0..3, distance 1..{2}
  turns queries backwards
)";
  static const std::string text = fmt::format(pattern, max_side, max_judge_queries, max_distance);
  return text;
}

/// Rows or columns from `low` to `high`. They may lie off the grid.
struct Interval {
  std::int64_t low = 0;
  std::int64_t high = 0;

  std::int64_t length() const { return high - low + 1; }
  friend bool operator==(const Interval&, const Interval&) = default;
};

/// The rectangle of cells from which the queries undone so far lead to the target.
struct Starts {
  Interval rows;
  Interval cols;

  explicit Starts(Rect cells) : rows{cells.top, cells.bottom}, cols{cells.left, cells.right} {}

  Interval& along(Command command) { return is_vertical(command) ? rows : cols; }

  /// They must be on the grid.
  Rect rect() const {
    return {static_cast<int>(rows.low), static_cast<int>(cols.low), static_cast<int>(rows.high),
            static_cast<int>(cols.high)};
  }
};

/// What undoing one query did on its axis.
struct Undo {
  Query query;
  Interval before;
  Interval shifted;
  std::optional<Interval> after;
};

/// Turn t undoes the t-th query from the end. A trace then lets one ball run forwards.
struct Ball : Simulation {
  Rect grid;
  Cell target;
  std::vector<Query> queries;
  std::optional<Starts> starts;
  std::optional<Step> rolling;  ///< The ball that a trace shows.

  explicit Ball(Input input);
  explicit Ball(const Record& input) : Ball(input_of(input)) {}

  void turn(Run& run) override {
    if (!starts) return;
    const Rect before = starts->rect();
    const Query query = query_of(run.turn());
    Interval& lines = starts->along(query.command);
    const Undo undone = undo(lines, query);
    if (undone.after) {
      lines = *undone.after;
    } else {
      starts.reset();
    }
    tell_undo(run, undone, before);
  }

  /// Rule 1
  Cell roll_once(Cell from, Query query) const {
    Cell to = from;
    int& place = is_vertical(query.command) ? to.row : to.col;
    place =
        std::clamp(place + heading_of(query.command) * query.distance, 0, last_line(query.command));
    return to;
  }

  /// Rule 2. The queries run in order, so the last is undone first.
  Query query_of(int turn) const { return queries[queries.size() - turn]; }

  /// Rule 3
  std::int64_t count() const { return starts ? starts->rows.length() * starts->cols.length() : 0; }

  std::string answer() const override { return line_of({count()}); }

  /// Rules 4 and 5
  Undo undo(Interval lines, Query query) const {
    const Interval shifted = shift_back(lines, query);
    return {query, lines, shifted, cut_to_grid(shifted, query.command)};
  }

  /// Rule 4
  virtual Interval shift_back(Interval lines, Query query) const {
    const int back = -heading_of(query.command) * query.distance;
    if (!touches_wall(lines, query.command)) return {lines.low + back, lines.high + back};
    return back > 0 ? Interval{lines.low, lines.high + back}
                    : Interval{lines.low + back, lines.high};
  }

  bool touches_wall(Interval lines, Command command) const {
    return heading_of(command) < 0 ? lines.low == 0 : lines.high == last_line(command);
  }

  /// Rule 5
  virtual std::optional<Interval> cut_to_grid(Interval lines, Command command) const {
    if (is_off_grid(lines, command)) return std::nullopt;
    return Interval{std::max<std::int64_t>(lines.low, 0),
                    std::min<std::int64_t>(lines.high, last_line(command))};
  }

  virtual bool is_off_grid(Interval lines, Command command) const {
    return lines.high < 0 || lines.low > last_line(command);
  }

  /// The last row or the last column, whichever `command` moves across.
  int last_line(Command command) const { return is_vertical(command) ? grid.bottom : grid.right; }

  // The rest is in scene.cpp.
  void play(Run& run) override;
  Rect area() const override;
  void introduce(Run& run) const override;
  void conclude(Run& run) const override;
  void draw(Drawing& drawing) const override;
  void tell_undo(Run& run, const Undo& undone, Rect before) const;
  void roll_forwards(Run& run);
};

std::vector<KnownMistake> mistakes();

}  // namespace gridstep::ball
