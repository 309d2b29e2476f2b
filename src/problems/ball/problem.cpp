// Shrinking, and the problem's definition.
#include <algorithm>

#include "rules.hpp"

namespace gridstep::ball {
namespace {

bool attempt(Shrinker& shrinker, const std::function<void(Input&)>& change) {
  return shrinker.attempt([&](Record& record) { edit(record, change); });
}

void lower(Shrinker& shrinker, int current, const std::function<void(Input&, int)>& set) {
  shrinker.lower(1, current, [&](Record& record, int value) {
    edit(record, [&](Input& input) { set(input, value); });
  });
}

/// Undoes all but the first `kept` queries, and aims at a corner of the starts that they leave.
void undo_to(Input& input, int kept, Cell (*corner)(Rect)) {
  const Result result = rewind(
      {input.rows, input.cols, input.target, {input.queries.begin() + kept, input.queries.end()}});
  if (result.starts) input.target = corner(*result.starts);
  input.queries.resize(kept);
}

void cut_queries(Shrinker& shrinker) {
  shrinker.lower(1, shrinker.best().turns(),
                 [](Record& input, int kept) { input.set_turns(kept); });
  for (const auto corner : {top_left, bottom_right})
    lower(shrinker, shrinker.best().turns(),
          [corner](Input& input, int kept) { undo_to(input, kept, corner); });
  shrinker.drop_entries();
}

void flatten(Input& input, bool vertical) {
  (vertical ? input.rows : input.cols) = 1;
  (vertical ? input.target.row : input.target.col) = 0;
}

/// A target by the far wall stays as near to it.
void resize_axis(int& side, int& target, int new_side) {
  target = std::clamp(target > side / 2 ? target - (side - new_side) : target, 0, new_side - 1);
  side = new_side;
}

void scale_down(Input& input, int factor) {
  const auto scaled = [factor](int value) { return (value - 1) / factor + 1; };
  input = {scaled(input.rows),
           scaled(input.cols),
           {input.target.row / factor, input.target.col / factor},
           input.queries};
  for (Query& query : input.queries) query.distance = scaled(query.distance);
}

/// Exact up to 20. Above that only powers of ten, which read well and spare thirty runs a number.
template <typename Set>
void lower_roughly(Shrinker& shrinker, int current, Set set) {
  static constexpr int exact = 20;
  const auto rung = [](int step) {
    int value = std::min(step, exact);
    for (int power = exact; power < step; ++power) value = power == exact ? 100 : value * 10;
    return value;
  };
  int steps = 1;
  while (rung(steps) < current) ++steps;
  lower(shrinker, steps, [&](Input& input, int step) { set(input, rung(step)); });
}

void lower_numbers(Shrinker& shrinker) {
  for (const int factor : {10'000, 100, 10, 2}) {
    for (bool gained = true; gained;)
      gained = attempt(shrinker, [factor](Input& input) { scale_down(input, factor); });
  }
  lower_roughly(shrinker, shrinker.best()["n"],
                [](Input& input, int side) { resize_axis(input.rows, input.target.row, side); });
  lower_roughly(shrinker, shrinker.best()["m"],
                [](Input& input, int side) { resize_axis(input.cols, input.target.col, side); });
  for (int at = 0; at < shrinker.best().turns(); ++at) {
    lower_roughly(shrinker, shrinker.best().entries("queries")[at]["distance"],
                  [at](Input& input, int distance) { input.queries[at].distance = distance; });
  }
}

/// The numbers reach 10^9, where taking out lines one run at a time would not end. So this scales.
void shrink(Shrinker& shrinker) {
  repeat(shrinker, [&] {
    cut_queries(shrinker);
    if (shrinker.keeps_numbers()) return;
    for (const bool vertical : {true, false})
      attempt(shrinker, [vertical](Input& flat) { flatten(flat, vertical); });
    lower_numbers(shrinker);
  });
}

}  // namespace

Definition definition() {
  return {.aliases = {"87391"},
          .statement = say::statement,
          .format = format_text(),
          .start = start_game<Ball>,
          .mistakes = mistakes,
          .generators = generators,
          .shrink = shrink,
          .allowance = {.cpu_seconds = 2, .megabytes = 512},
          .kernel = fast_solver(),
          .call = function_call()};
}

}  // namespace gridstep::ball
