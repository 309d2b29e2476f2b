#include <algorithm>

#include "problems/maze/variants.hpp"

namespace gridstep::maze {
namespace {

/// Each game gets its own copy of the phases, so they may remember earlier seconds.
Form variant(const Phases& wrong) {
  return playing(
      [wrong](const Record& input) { return std::make_unique<WrongMaze>(input, wrong); });
}

/// Where a runner steps decides the square, so a fault in choosing it fails on the same inputs.
Form routing(const Route& route) { return by_output(variant({.move = move_by(route)})); }

/// A game that ends before any square turns shows it whatever is wrong with the turning.
std::vector<Form> misplacing_exit(Cell (*change)(Cell)) {
  const Form form = by_output(printing([change](const Record& input) {
    const Maze end = played(Maze(input), input.turns());
    return answer_text({end.steps, change(end.exit)});
  }));
  const auto ends_at_once = [](const Record& input) {
    return played(Maze(input), 1).runners.empty();
  };
  return {form, when(ends_at_once, form)};
}

/// The situation that `test` finds when a square is chosen, in some second but the last `spare`.
Form when_choosing(const std::function<bool(const State&, Rect)>& test, int spare = 0,
                   Form form = {}) {
  const auto occurs = [test, spare](const Record& input) {
    bool found = false;
    const auto watch = [&](const State& state) {
      const std::vector<Rect> squares = smallest_squares(state);
      found = found || test(state, squares.front());
      return squares;
    };
    played(WrongMaze(input, {.choose = watch}), input.turns() - spare);
    return found;
  };
  return when(occurs, std::move(form));
}

/// Some two runners pass `test`, given as the steps that they are about to take.
Form when_stepping(bool (*test)(const State&, Step, Step), Form form = {}) {
  const auto occurs = [test](const Record& input) {
    bool found = false;
    const auto watch = [&](State& state) {
      std::vector<Step> steps;
      for (const Runner& runner : state.runners) {
        const Step step{next_cell(state, runner.at), runner.at};
        for (const Step other : steps)
          found = found || test(state, step, other) || test(state, other, step);
        steps.push_back(step);
      }
      move_by(next_cell)(state);
    };
    played(WrongMaze(input, {.move = watch}), input.turns());
    return found;
  };
  return when(occurs, std::move(form));
}

std::vector<Form> in_place_forms() {
  std::vector<Form> forms{by_output(variant({.move = move_cell_by_cell}))};
  for (const bool in_reading_order : {true, false}) {
    for (const bool loses : {true, false})
      forms.push_back(variant({.move = move_by_listed_cells(in_reading_order, loses)}));
  }
  const auto follows = [](const State& /*state*/, Step one, Step other) {
    return one.to == other.from && one.from != one.to && other.from != other.to;
  };
  forms.push_back(when_stepping(follows, {Evidence::necessity}));
  return forms;
}

std::vector<Form> deleting_forms() {
  // A runner who is left on the exit is in every square round it.
  const Choose choose = choose_loosely({}, {}, false);
  return {by_output(variant({.move = move_and_skip})),
          variant({.leave = let_out_by_old_indices, .choose = choose}),
          variant({.leave = let_out_and_skip, .choose = choose})};
}

std::vector<Form> leaving_stack_forms() {
  const auto leave_together = [](const State& state, Step one, Step other) {
    return one.from == other.from && one.to == state.exit;
  };
  return {variant({.move = move_counting_cells(true)}),
          when_stepping(leave_together, {Evidence::necessity})};
}

std::vector<Form> last_exit_forms() {
  const auto ends = [](bool (*test)(int last, int all)) {
    return when([test](const Record& input) {
      const Maze end = played(Maze(input), input.turns());
      return end.runners.empty() && test(end.seconds_played, input.turns());
    });
  };
  const auto never_over = [](const State& /*state*/) { return false; };
  const auto reuse = [last = std::vector<Rect>()](const State& state) mutable {
    if (state.runners.empty()) return std::exchange(last, {});
    return last = smallest_squares(state);
  };
  const auto first_square = [](const State& state) {
    return state.runners.empty() ? std::vector{square_at({0, 0}, 2)} : smallest_squares(state);
  };
  return {ends([](int last, int /*all*/) { return last == 1; }),
          ends([](int last, int /*all*/) { return last > 1; }),
          ends([](int last, int all) { return last < all; }),
          variant({.is_over = never_over, .choose = reuse}),
          variant({.is_over = never_over, .choose = first_square})};
}

std::vector<Form> last_line_forms() {
  const auto skipping = [](int row_gap, int col_gap) {
    return variant({.choose = choose_among([=](const State& state, Rect square) {
                      return square.bottom + row_gap < state.size &&
                             square.right + col_gap < state.size;
                    })});
  };
  return {skipping(1, 1), skipping(1, 0), skipping(0, 1)};
}

/// Another runner needs a square just as small, but not this one.
bool has_rival_runner(const State& state, Rect square) {
  return std::ranges::any_of(state.runners, [&](const Runner& runner) {
    return chebyshev(runner.at, state.exit) < square.width() && !square.contains(runner.at);
  });
}

std::vector<Form> tie_forms() {
  const auto tie = [](Cell (*key)(const Runner&)) {
    return variant({.choose = choose_by_runner([key](const State& state, const Runner& runner) {
                      return Rank{chebyshev(runner.at, state.exit), key(runner).row,
                                  key(runner).col};
                    })});
  };
  return {tie([](const Runner& runner) { return Cell{runner.id, 0}; }),
          tie([](const Runner& runner) { return Cell{-runner.id, 0}; }),
          tie([](const Runner& runner) { return runner.at; }), when_choosing(has_rival_runner)};
}

std::vector<Form> nearest_forms() {
  const auto nearest = [](int (*distance)(Cell, Cell), bool by_position) {
    return variant({.choose = choose_by_runner([=](const State& state, const Runner& runner) {
                      const Rect square = best_square_for(state, runner.at);
                      const int away = distance(runner.at, state.exit);
                      return by_position ? Rank{away, runner.at.row, runner.at.col}
                                         : Rank{away, square.width(), square.top, square.left};
                    })});
  };
  // Some take only the side from that runner, and then look for the first square of that side.
  const auto has_side_of_nearest = [](const State& state, Rect square) {
    const auto rank = [&state](const Runner& runner) {
      return std::pair(manhattan(runner.at, state.exit), runner.at);
    };
    return square.width() ==
           chebyshev(std::ranges::min(state.runners, {}, rank).at, state.exit) + 1;
  };
  return {nearest(manhattan, false), nearest(squared_distance, false),
          by_output(nearest(manhattan, true)),
          by_output(variant({.choose = choose_among(has_side_of_nearest)}))};
}

Form walls_in_place(bool pushes) {
  return by_output(variant({.rotate = [pushes](State& state, Rect square) {
    rotate_walls_in_place(state, square, pushes);
  }}));
}

/// `restore` puts a part of the state back as it was before the square turned.
Form not_turning(void (*restore)(State& now, const State& before, Rect square)) {
  return by_output(variant({.rotate = [restore](State& state, Rect square) {
    const State before = state;
    rotate_square(state, square);
    restore(state, before, square);
  }}));
}

std::vector<Form> unturned_forms() {
  return {
      not_turning([](State& now, const State& before, Rect /*square*/) { now.exit = before.exit; }),
      not_turning(
          [](State& now, const State& before, Rect /*square*/) { now.runners = before.runners; }),
      not_turning([](State& now, const State& before, Rect square) {
        for (const Cell cell : cells_of(square))
          wall_at(now, cell) = std::max(0, wall_at(before, cell) - 1);
      })};
}

/// Formulas go wrong case by case, so each side on which the runner can be has its own sign.
std::vector<Form> corner_forms() {
  std::vector<Form> forms{variant({.choose = choose_late_corner(true, true)}),
                          variant({.choose = choose_exit_in_corner})};
  for (const bool rows : {true, false}) {
    for (const int side : {-1, 0, 1}) {
      const auto is_on_side = [=](const State& state, Rect square) {
        return std::ranges::any_of(state.runners, [&](const Runner& runner) {
          const Cell gap = runner.at - state.exit;
          return square.contains(runner.at) && sign(rows ? gap.row : gap.col) == side &&
                 squares_holding(state, runner.at, square.width()).size() > 1 &&
                 std::abs(rows ? gap.row : gap.col) < square.width() - 1;
        });
      };
      forms.push_back(
          when_choosing(is_on_side, 0, variant({.choose = choose_late_corner(rows, !rows)})));
    }
  }
  return forms;
}

/// The test may be wrong where a square is chosen, for the runners or the exit, or where it turns.
std::vector<Form> containment_forms() {
  constexpr int far = 99;
  constexpr Slack one_past{0, 0, 1, 1};
  std::vector<Form> forms{
      by_output(variant({.choose = choose_loosely(one_past, one_past, false)}))};
  for (const Slack slack :
       {Slack{far, 0, 0, 0}, Slack{0, far, 0, 0}, Slack{0, 0, far, 0}, Slack{0, 0, 0, far},
        Slack{far, far, 0, 0}, Slack{1, 1, 0, 0}, one_past}) {
    const auto has_outsider = [slack](const State& state, Rect square) {
      return std::ranges::any_of(state.runners, [&](const Runner& runner) {
        return loosened(square, slack).contains(runner.at) && !square.contains(runner.at);
      });
    };
    forms.push_back(when_choosing(has_outsider, 1, {.rule = say::rotate.rule}));
    for (const bool knows_side : {true, false}) {
      forms.push_back(by_output(variant({.choose = choose_loosely(slack, {}, knows_side)})));
      // A square below the exit comes too late to win.
      if (slack.top == 0)
        forms.push_back(by_output(variant({.choose = choose_loosely({}, slack, knows_side)})));
    }
  }
  return forms;
}

/// Without a clamp, the best corner would lie above or left of the maze.
bool is_held_by_edge(const State& state, Rect square) {
  return std::ranges::any_of(state.runners, [&](const Runner& runner) {
    const Rect both = joined(single_cell(runner.at), single_cell(state.exit));
    return square.contains(runner.at) && (both.bottom < square.bottom || both.right < square.right);
  });
}

std::vector<Form> escaped_forms() {
  const auto turns_without = [](int gone) {
    return when([gone](const Record& input) {
      bool found = false;
      const auto watch = [&](State& state, Rect square) {
        found = found || std::ssize(state.runners) + gone <= input["M"];
        rotate_square(state, square);
      };
      played(WrongMaze(input, {.rotate = watch}), input.turns());
      return found;
    });
  };
  const auto stay = [](const State& /*state*/) {};
  const auto all_out = [](const State& state) {
    return std::ranges::count(state.runners, state.exit, &Runner::at) == std::ssize(state.runners);
  };
  return {turns_without(1), turns_without(2),
          variant({.leave = stay, .is_over = all_out, .choose = choose_loosely({}, {}, false)})};
}

void drop_twins(Record& input) {
  std::vector<Cell> runners = input.cells("runners");
  std::ranges::sort(runners);
  runners.erase(std::ranges::unique(runners).begin(), runners.end());
  input.set("runners", runners);
}

bool starts_apart(const Record& input) {
  Record distinct = input;
  drop_twins(distinct);
  return distinct["M"] == input["M"];
}

Form more_seconds(int more) {
  return by_output(misreading([more](Record& input) { input.set("K", input["K"] + more); }));
}

}  // namespace

std::vector<KnownMistake> mistakes() {
  const auto is_part = [](const State& state, Rect square) { return square.width() < state.size; };
  const auto outnumbers_rows = [](const Record& input) { return input["M"] > input["N"]; };
  return {{say::rotate_after_last_exit, last_exit_forms()},
          {say::square_skips_last_row_col, last_line_forms()},
          {say::stack_left_behind, {variant({.rotate = rotate_one_of_each_stack})}},
          {say::tie_by_runner, tie_forms()},
          {say::nearest_by_manhattan, nearest_forms()},
          {say::square_corner_formula, corner_forms()},
          {say::square_never_whole_board, {variant({.choose = choose_among(is_part)})}},
          {say::stack_at_start, {misreading(drop_twins)}},
          {say::stack_merged,
           {when(starts_apart, variant({.move = move_and_merge})),
            variant({.move = move_counting_cells(false)})}},
          {say::runners_block,
           {variant({.move = move_by(around_runners)}), variant({.move = move_around_old_places})}},
          {say::array_sized_by_n, {when(outnumbers_rows)}},
          {say::square_containment, containment_forms()},
          {say::move_in_place, in_place_forms()},
          {say::tie_column_first, {wrong_key(say::square_ties, Fork::Change::swap_keys, 0)}},
          {say::direction_choice, {routing(horizontal_first), routing(never_sidestep)}},
          {say::searches_a_path, {routing(by_whole_path(false)), routing(by_whole_path(true))}},
          {say::escaped_still_counted, escaped_forms()},
          {say::delete_while_scanning, deleting_forms()},
          {say::stack_leaves_as_one, leaving_stack_forms()},
          {say::rotate_in_place,
           {variant({.rotate = rotate_cell_by_cell}), walls_in_place(true), walls_in_place(false)}},
          {say::square_overhangs_board, {when_choosing(is_held_by_edge)}},
          {say::rotate_counterclockwise, {by_output(variant({.rotate = rotate_anticlockwise}))}},
          {say::part_does_not_turn, unturned_forms()},
          {say::walls_do_not_wear, {by_output(variant({.rotate = rotate_without_wear}))}},
          {say::exit_step_not_counted, {by_output(variant({.leave = let_out_uncounted}))}},
          {say::turn_count_off_by_one, {more_seconds(-1), more_seconds(1)}},
          {say::exit_from_zero, misplacing_exit([](Cell exit) { return exit - Cell{1, 1}; })},
          {say::exit_swapped, misplacing_exit([](Cell exit) { return Cell{exit.col, exit.row}; })}};
}

}  // namespace gridstep::maze
