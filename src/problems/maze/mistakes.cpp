#include "problems/maze/case.hpp"
#include "problems/maze/mistake_messages.hpp"
#include "problems/maze/scene.hpp"
#include "problems/maze/variants.hpp"

namespace gridstep::maze {
namespace {

/// Each game gets its own copy of the phases, so they may remember earlier seconds.
Sign variant(const Phases& phases) {
  Sign sign = printing<Input>(
      [phases](const Input& input) { return answer_text(result_of(play(input, Phases(phases)))); });
  sign.replay = [phases](const Case& input, const FrameSink& sink) {
    narrate(input_of<Input>(input), {}, sink, Phases(phases));
  };
  return sign;
}

/// The right rules, on an input that was misread.
Sign misreading(const std::function<void(Input&)>& change) {
  return printing<Input>([change](Input input) {
    change(input);
    return answer_text(result_of(play(input)));
  });
}

Sign misprinting(const std::function<Cell(Cell)>& exit) {
  return by_output(printing<Input>([exit](const Input& input) {
    const State end = play(input);
    return answer_text({end.steps, exit(end.exit)});
  }));
}

/// The situation that `test` finds when a square is chosen, in some second but the last `spare`.
Sign when_choosing(const std::function<bool(const State&, Rect)>& test, int spare = 0,
                   Sign sign = {}) {
  const auto occurs = [test, spare](Input input) {
    bool found = false;
    const auto watch = [&](const State& state) {
      const std::vector<Rect> squares = smallest_squares(state);
      found = found || test(state, squares.front());
      return squares;
    };
    input.seconds -= spare;
    play(input, {.choose = watch});
    return found;
  };
  return when<Input>(occurs, std::move(sign));
}

std::vector<Sign> last_exit_signs() {
  const auto ends = [](auto test) {
    return when<Input>([test](const Input& input) {
      const State end = play(input);
      return nobody_left(end) && test(end.seconds_played, input.seconds);
    });
  };
  const auto never_over = [](const State& /*state*/) { return false; };
  const auto reuse = [last = std::vector<Rect>()](const State& state) mutable {
    if (nobody_left(state)) return std::exchange(last, {});
    return last = smallest_squares(state);
  };
  const auto stay_put = [](Rect square) {
    return [square](const State& state) {
      return nobody_left(state) ? std::vector{square} : smallest_squares(state);
    };
  };
  return {ends([](int played, int /*all*/) { return played == 1; }),
          ends([](int played, int /*all*/) { return played > 1; }),
          ends([](int played, int all) { return played < all; }),
          variant({.is_over = never_over, .choose = reuse}),
          variant({.is_over = never_over, .choose = stay_put(square_at({0, 0}, 2))})};
}

std::vector<Sign> last_line_signs() {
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

std::vector<Sign> tie_signs() {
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

std::vector<Sign> nearest_signs() {
  const auto nearest = [](int (*distance)(Cell, Cell), bool by_position) {
    return variant({.choose = choose_by_runner([=](const State& state, const Runner& runner) {
                      const Rect square = best_square_for(state, runner.at);
                      const int away = distance(runner.at, state.exit);
                      return by_position ? Rank{away, runner.at.row, runner.at.col}
                                         : Rank{away, square.width(), square.top, square.left};
                    })});
  };
  const auto squared = [](Cell a, Cell b) {
    return (a.row - b.row) * (a.row - b.row) + (a.col - b.col) * (a.col - b.col);
  };
  // Some take only the side from that runner, and then look for the first square of that side.
  const auto has_side_of_nearest = [](const State& state, Rect square) {
    const auto rank = [&state](const Runner& runner) {
      return std::pair(manhattan(runner.at, state.exit), runner.at);
    };
    return square.width() ==
           chebyshev(std::ranges::min(state.runners, {}, rank).at, state.exit) + 1;
  };
  return {nearest(manhattan, false), nearest(squared, false), by_output(nearest(manhattan, true)),
          by_output(variant({.choose = choose_among(has_side_of_nearest)}))};
}

Sign walls_in_place(bool pushes) {
  return by_output(variant({.rotate = [pushes](State& state, Rect square) {
    rotate_walls_in_place(state, square, pushes);
  }}));
}

/// Formulas go wrong case by case, so each side on which the runner can be has its own sign.
std::vector<Sign> corner_signs() {
  std::vector<Sign> signs{variant({.choose = choose_late_corner(true, true)}),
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
      signs.push_back(
          when_choosing(is_on_side, 0, variant({.choose = choose_late_corner(rows, !rows)})));
    }
  }
  return signs;
}

/// The test may be wrong where a square is chosen, for the runners or the exit, or where it turns.
std::vector<Sign> containment_signs() {
  constexpr int far = 99;
  constexpr Slack one_past{0, 0, 1, 1};
  std::vector<Sign> signs{
      by_output(variant({.choose = choose_loosely(one_past, one_past, false)}))};
  for (const Slack slack :
       {Slack{far, 0, 0, 0}, Slack{0, far, 0, 0}, Slack{0, 0, far, 0}, Slack{0, 0, 0, far},
        Slack{far, far, 0, 0}, Slack{1, 1, 0, 0}, one_past}) {
    const auto has_outsider = [slack](const State& state, Rect square) {
      return std::ranges::any_of(state.runners, [&](const Runner& runner) {
        return loosened(square, slack).contains(runner.at) && !square.contains(runner.at);
      });
    };
    signs.push_back(when_choosing(has_outsider, 1));
    for (const bool knows_side : {true, false}) {
      signs.push_back(by_output(variant({.choose = choose_loosely(slack, {}, knows_side)})));
      // A square below the exit comes too late to win.
      if (slack.top == 0)
        signs.push_back(by_output(variant({.choose = choose_loosely({}, slack, knows_side)})));
    }
  }
  return signs;
}

/// Without a clamp, the best corner would lie above or left of the maze.
bool is_held_by_edge(const State& state, Rect square) {
  return std::ranges::any_of(state.runners, [&](const Runner& runner) {
    const Rect both = joined(single_cell(runner.at), single_cell(state.exit));
    return square.contains(runner.at) && (both.bottom < square.bottom || both.right < square.right);
  });
}

std::vector<Sign> escaped_signs() {
  const auto turns_without = [](std::size_t gone) {
    return when<Input>([gone](const Input& input) {
      bool found = false;
      const auto watch = [&](State& state, Rect square) {
        found = found || state.runners.size() + gone <= input.runners.size();
        rotate_square(state, square);
      };
      play(input, {.rotate = watch});
      return found;
    });
  };
  const auto stay = [](const State& /*state*/) { return std::vector<Runner>(); };
  const auto all_out = [](const State& state) {
    return std::ranges::count(state.runners, state.exit, &Runner::at) == std::ssize(state.runners);
  };
  return {turns_without(1), turns_without(2),
          variant({.leave = stay, .is_over = all_out, .choose = choose_loosely({}, {}, false)})};
}

void drop_twins(Input& input) {
  std::ranges::sort(input.runners);
  input.runners.erase(std::ranges::unique(input.runners).begin(), input.runners.end());
}

bool starts_apart(const Input& input) {
  Input distinct = input;
  drop_twins(distinct);
  return distinct.runners.size() == input.runners.size();
}

}  // namespace

std::vector<Mistake> mistakes() {
  const auto is_part = [](const State& state, Rect square) { return square.width() < state.size; };
  const auto outnumbers_rows = [](const Input& input) {
    return std::ssize(input.runners) > input.size;
  };
  return {
      {"rotate-after-last-exit", 3, say::rotate_after_last_exit, last_exit_signs()},
      {"square-skips-last-row-col", 4, say::square_skips_last_row_col, last_line_signs()},
      {"stack-left-behind",
       5,
       say::stack_left_behind,
       {variant({.rotate = rotate_one_of_each_stack})}},
      {"tie-by-runner", 4, say::tie_by_runner, tie_signs()},
      {"nearest-by-manhattan", 4, say::nearest_by_manhattan, nearest_signs()},
      {"square-corner-formula", 4, say::square_corner_formula, corner_signs()},
      {"square-never-whole-board",
       4,
       say::square_never_whole_board,
       {variant({.choose = choose_among(is_part)})}},
      {"stack-at-start", 1, say::stack_at_start, {misreading(drop_twins)}},
      {"stack-merged",
       1,
       say::stack_merged,
       {when<Input>(starts_apart, variant({.move = move_and_merge})),
        variant({.move = move_counting_cells})}},
      {"runners-block",
       1,
       say::runners_block,
       {variant({.move = move_by(around_runners)}), variant({.move = move_around_old_places})}},
      {"array-sized-by-n", 1, say::array_sized_by_n, {when<Input>(outnumbers_rows)}},
      {"square-containment", 5, say::square_containment, containment_signs()},
      {"move-in-place", 1, say::move_in_place, {by_output(variant({.move = move_cell_by_cell}))}},
      {"tie-column-first", 4, say::tie_column_first, {variant({.choose = choose_column_first})}},
      {"direction-choice",
       1,
       say::direction_choice,
       {variant({.move = move_by(horizontal_first)}), variant({.move = move_by(never_sidestep)})}},
      {"escaped-still-counted", 2, say::escaped_still_counted, escaped_signs()},
      {"rotate-in-place",
       5,
       say::rotate_in_place,
       {variant({.rotate = rotate_cell_by_cell}), walls_in_place(true), walls_in_place(false)}},
      {"square-overhangs-board", 4, say::square_overhangs_board, {when_choosing(is_held_by_edge)}},
      {"rotate-counterclockwise",
       5,
       say::rotate_counterclockwise,
       {by_output(variant({.rotate = rotate_anticlockwise}))}},
      {"walls-do-not-wear",
       5,
       say::walls_do_not_wear,
       {by_output(variant({.rotate = rotate_without_wear}))}},
      {"exit-step-not-counted",
       2,
       say::exit_step_not_counted,
       {by_output(variant({.leave = let_out_uncounted}))}},
      {"turn-count-off-by-one",
       1,
       say::turn_count_off_by_one,
       {by_output(misreading([](Input& input) { --input.seconds; })),
        by_output(misreading([](Input& input) { ++input.seconds; }))}},
      {"exit-from-zero", 0, say::exit_from_zero, {misprinting([](Cell exit) {
         return exit - Cell{1, 1};
       })}},
      {"exit-swapped", 0, say::exit_swapped, {misprinting([](Cell exit) {
         return Cell{exit.col, exit.row};
       })}}};
}

}  // namespace gridstep::maze
