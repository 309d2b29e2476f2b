// Ball Movement, by the textbook walk backwards. The rules are numbered as in words.hpp.
#include "problems/ball/rules.hpp"

#include <algorithm>

#include "kit/messages.hpp"

namespace gridstep::ball {
namespace {

// What a whole program reads. People write the function's arguments, which api.cpp takes care of.
constexpr std::string_view format_text = R"(
  n 1..1000000000, m 1..1000000000, target cell 0..n-1 0..m-1, q 1..200000
  queries: q lines of command 0..3, distance 1..1000000000
  turns queries backwards
)";

Message lines_name(Interval lines, bool vertical) {
  if (lines.length() == 1) return (vertical ? say::one_row : say::one_column)(lines.low);
  return (vertical ? say::rows : say::columns)(lines.low, lines.high);
}

/// A wrong variant may keep a rectangle whose ends have crossed.
bool is_proper(Rect rect) { return std::min(rect.height(), rect.width()) > 0; }

}  // namespace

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

void Ball::turn(Run& run) {
  if (!starts) return;
  const Rect before = rect_of(*starts);
  const Undo undo = undo_query(input_, *starts, query_of(run.turn()), phases_);
  if (!undo.after) starts.reset();
  const Note& what = note_on(undo);
  run.situation(what);
  if (run.is_shown()) tell_undo(run, what, undo, before);
}

/// The ball that runs forwards starts in the final rectangle, so all is undone even for a part of
/// the trace.
void Ball::play(Run& run) {
  run.require_turn(run.turns());
  introduce(run);
  run.show({2, "start", gridstep::say::start_heading});
  while (starts && !run.is_over()) {
    run.go_to(run.turn() + 1);
    turn(run);
  }
  if (!run.is_watched()) return;
  const int undone = run.turn();
  roll_forwards(run);
  run.go_to(undone);
  run.end(3);
  if (!run.stops_at(undone - 1)) run.show_end();
}

void Ball::roll_forwards(Run& run) {
  Cell at = first_start();
  for (int turn = run.turns(); turn > 0; --turn) {
    run.go_to(turn);
    const Query query = query_of(turn);
    const int command = number_of(query.command);
    const Cell from = std::exchange(at, roll_once(input_, at, query));
    ball_ = {at, from};
    if (manhattan(from, at) < query.distance) {
      run.announce(say::stops, from, say::walls[command], at);
    } else {
      run.announce(say::rolls, from, at);
    }
    run.show(say::roll, run.turns() - turn + 1, say::directions[command], query.distance);
  }
  ball_ = {at, at};
}

const Note& Ball::note_on(const Undo& undo) const {
  const Command command = undo.query.command;
  if (!undo.after) return say::empties;
  if (*undo.after == undo.before) return say::holds;
  if (touches_wall(undo.before, command, side_along(input_, command))) return say::grows;
  return *undo.after == undo.shifted ? say::slides : say::shrinks;
}

void Ball::tell_undo(Run& run, const Note& what, const Undo& undo, Rect before) const {
  const int command = number_of(undo.query.command);
  const auto name = [&](Interval lines) {
    return lines_name(lines, is_vertical(undo.query.command));
  };
  const Message after = name(undo.after.value_or(undo.shifted));
  const bool was_cut = what.rule == 5;
  if (was_cut) {
    run.announce(what, name(undo.before), name(undo.shifted), after);
  } else {
    run.announce(what, say::walls[command], name(undo.before), after);
  }
  if (starts) {
    const Rect rect = rect_of(*starts);
    run.announce(say::size, rect.height(), rect.width(), rect.area(), top_left(rect),
                 bottom_right(rect));
  }
  if (is_proper(before)) run.mark(say::old_starts_box, before);
  run.show(was_cut ? say::cutting_undo : say::undo, run.turns() - run.turn() + 1,
           say::directions[command], undo.query.distance);
}

void Ball::introduce(Run& run) const { run.announce(say::opening, input_.target, run.turns()); }

void Ball::conclude(Run& run) const {
  const Cell end = ball_.value_or(Step()).to;
  if (!starts) return run.announce(say::ends_without, first_start(), end);
  run.announce(say::ends_with_starts, area_of(starts), lines_name(starts->rows, true),
               lines_name(starts->cols, false), first_start(), end);
}

void Ball::draw(Drawing& drawing) const {
  drawing.use_bands();
  if (starts && is_proper(rect_of(*starts))) drawing.box(say::starts_box, rect_of(*starts));
  drawing.add(say::target_piece, input_.target);
  if (ball_) drawing.add(say::ball_piece, *ball_);
  drawing.total(say::starts_total, area_of(starts));
}

std::optional<Starts> rewind(const Input& input, const Phases& phases) {
  return played(Ball(input, phases), static_cast<int>(input.queries.size())).starts;
}

std::int64_t area_of(const std::optional<Starts>& starts) {
  // Unsigned, since a variant's intervals may be long enough to overflow.
  return starts ? static_cast<std::int64_t>(static_cast<std::uint64_t>(starts->rows.length()) *
                                            starts->cols.length())
                : 0;
}

Result result_of(const std::optional<Starts>& starts) {
  return starts ? Result{rect_of(*starts)} : Result{};
}

Input input_of(const Record& input) {
  Input typed{input["n"], input["m"], input.cell("target"), {}};
  const std::vector<int> values = input.values("queries");
  for (std::size_t at = 0; at < values.size(); at += 2)
    typed.queries.push_back({static_cast<Command>(values[at]), values[at + 1]});
  return typed;
}

Record record_of(const Format& format, const Input& input) {
  std::vector<int> values;
  for (const Query query : input.queries)
    values.insert(values.end(), {number_of(query.command), query.distance});
  Record record(format);
  record.set("n", input.rows);
  record.set("m", input.cols);
  record.set("target", input.target);
  record.set("queries", std::move(values));
  return record;
}

Definition definition() {
  return {.aliases = {"87391"},
          .statement = say::statement,
          .format = format_text,
          .start = start_game<Ball>,
          .mistakes = mistakes,
          .generators = generators,
          .shrink = shrink,
          .allowance = {.cpu_seconds = 2, .megabytes = 512},
          .kernel = fast_solver(),
          .call = function_call()};
}

}  // namespace gridstep::ball
