#pragma once

#include "kernels/ball/input.hpp"
#include "problems/ball/words.hpp"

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

Starts starts_of(Rect rect);
/// `starts` must be on the grid.
Rect rect_of(const Starts& starts);

/// As a program multiplies them, so it is negative if the ends of one axis have crossed.
std::int64_t area_of(const std::optional<Starts>& starts);

Undo undo_query(const Input& input, Starts& starts, Query query, const Phases& phases);
Result result_of(const std::optional<Starts>& starts);

Input input_of(const Record& input);
Record record_of(const Format& format, const Input& input);

/// Turn t undoes the t-th query from the end. A trace then lets one ball run forwards.
class Ball : public Simulation {
 public:
  explicit Ball(Input input, Phases phases = {})
      : starts(starts_of(single_cell(input.target))),
        input_(std::move(input)),
        phases_(std::move(phases)) {}
  explicit Ball(const Record& input) : Ball(input_of(input)) {}

  void play(Run& run) override;
  void turn(Run& run) override;
  std::string answer() const override { return line_of({area_of(starts)}); }
  Rect area() const override { return whole_grid(input_.rows, input_.cols); }
  void draw(Drawing& drawing) const override;
  void introduce(Run& run) const override;
  void conclude(Run& run) const override;

  std::optional<Starts> starts;

 private:
  Query query_of(int turn) const { return input_.queries[input_.queries.size() - turn]; }
  Cell first_start() const { return starts ? top_left(rect_of(*starts)) : Cell(); }
  const Note& note_on(const Undo& undo) const;
  void tell_undo(Run& run, const Note& what, const Undo& undo, Rect before) const;
  void roll_forwards(Run& run);

  Input input_;
  Phases phases_;
  std::optional<Step> ball_;
};

/// What is left of the starts once all queries are undone.
std::optional<Starts> rewind(const Input& input, const Phases& phases = {});

std::vector<Generator> generators();   // generate.cpp
std::vector<KnownMistake> mistakes();  // mistakes.cpp
void shrink(Shrinker& shrinker);       // shrink.cpp
FastSolver fast_solver();              // api.cpp
FunctionCall function_call();          // api.cpp

}  // namespace gridstep::ball
