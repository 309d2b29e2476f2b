// The known mistakes, and the situations in which they show. The headers hold the wrong variants.
#include "wrong_exits.hpp"
#include "wrong_moves.hpp"
#include "wrong_rotations.hpp"
#include "wrong_squares.hpp"

namespace gridstep::maze {
namespace {

using SquareTest = std::function<bool(const Maze&, Rect)>;
using StepsTest = bool (*)(const Maze&, Step, Step);

/// Plays the right game, and tests each square that is about to turn.
struct WatchesSquares : Maze {
  SquareTest test;
  bool has_found = false;

  WatchesSquares(const Record& input, SquareTest its_test)
      : Maze(input), test(std::move(its_test)) {}

  void rotate(Rect square) override {
    has_found = has_found || test(*this, square);
    Maze::rotate(square);
  }
};

/// Plays the right game, and tests the steps that each two runners are about to take.
struct WatchesSteps : Maze {
  StepsTest test;
  bool has_found = false;

  WatchesSteps(const Record& input, StepsTest its_test) : Maze(input), test(its_test) {}

  void move_runners(Run& run) override {
    std::vector<Step> earlier;
    for (const Runner& runner : runners) {
      const Step step{next_cell(runner.at), runner.at};
      for (const Step other : earlier)
        has_found = has_found || test(*this, step, other) || test(*this, other, step);
      earlier.push_back(step);
    }
    Maze::move_runners(run);
  }
};

InputTest some_square(const SquareTest& test) {
  return [test](const Record& input) {
    return played(WatchesSquares(input, test), input.turns()).has_found;
  };
}

InputTest some_square_before_last_second(const SquareTest& test) {
  return [test](const Record& input) {
    return played(WatchesSquares(input, test), input.turns() - 1).has_found;
  };
}

InputTest some_two_steps(StepsTest test) {
  return [test](const Record& input) {
    return played(WatchesSteps(input, test), input.turns()).has_found;
  };
}

std::vector<Form> last_exit_forms() {
  const auto ends = [](bool (*test)(int last, int all)) {
    return when([test](const Record& input) {
      const Maze end = played(Maze(input), input.turns());
      return end.runners.empty() && test(end.seconds_played, input.turns());
    });
  };
  return {ends([](int last, int /*all*/) { return last == 1; }),
          ends([](int last, int /*all*/) { return last > 1; }),
          ends([](int last, int all) { return last < all; }), playing<TurnsLastSquareAgain>(),
          playing<TurnsFirstSquareWhenEmpty>()};
}

/// Another runner needs a square just as small, but not this one.
bool has_rival_runner(const Maze& maze, Rect square) {
  return std::ranges::any_of(maze.runners, [&](const Runner& runner) {
    return maze.side_for(runner.at) <= square.width() && !square.contains(runner.at);
  });
}

std::vector<Form> tie_forms() {
  return {playing<TieGoesToFirstRunner>(), playing<TieGoesToLastRunner>(),
          playing<TieGoesByRunnersCell>(), when(some_square(has_rival_runner))};
}

std::vector<Form> nearest_forms() {
  return {playing<PicksNearestBy<manhattan>>(), playing<PicksNearestBy<squared_distance>>(),
          by_output(playing<PicksNearestThenByCell>()), by_output(playing<TakesSideFromNearest>())};
}

/// The square could slide along `axis` and still hold a runner whose gap to the exit has this sign.
SquareTest could_slide(int Cell::* axis, int gap_sign) {
  return [=](const Maze& maze, Rect square) {
    return std::ranges::any_of(maze.runners, [&](const Runner& runner) {
      const int gap = (runner.at - maze.exit).*axis;
      return square.contains(runner.at) && sign(gap) == gap_sign &&
             maze.squares_holding(runner.at, square.width()).size() > 1 &&
             std::abs(gap) < square.width() - 1;
    });
  };
}

/// Formulas go wrong case by case, so each side on which the runner can be has its own form.
std::vector<Form> corner_forms() {
  using In = TakesLateCorner::In;
  std::vector<Form> forms{playing_with<TakesLateCorner>(In::both), playing<PutsExitInCorner>()};
  for (const auto& [late, axis] :
       {std::pair(In::row, &Cell::row), std::pair(In::column, &Cell::col)}) {
    for (const int gap_sign : {-1, 0, 1}) {
      forms.push_back(
          when(some_square(could_slide(axis, gap_sign)), playing_with<TakesLateCorner>(late)));
    }
  }
  return forms;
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

bool has_more_runners_than_rows(const Record& input) { return input["M"] > input["N"]; }

/// A runner outside the square seems to be inside.
SquareTest has_outsider_within(Slack slack) {
  return [slack](const Maze& maze, Rect square) {
    return std::ranges::any_of(maze.runners, [&](const Runner& runner) {
      return slack.around(square).contains(runner.at) && !square.contains(runner.at);
    });
  };
}

/// The test may be wrong where a square is chosen, for the runners or the exit, or where it turns.
std::vector<Form> containment_forms() {
  using From = MisjudgesInside::From;
  constexpr int unbounded = judge_limits.max_size;
  constexpr Slack exact;
  constexpr Slack one_before{.top = 1, .left = 1};
  constexpr Slack one_past{.bottom = 1, .right = 1};
  std::vector<Form> forms{
      by_output(playing_with<MisjudgesInside>(one_past, one_past, From::shortest))};
  for (const Slack slack : {Slack{.top = unbounded}, Slack{.left = unbounded},
                            Slack{.bottom = unbounded}, Slack{.right = unbounded},
                            Slack{.top = unbounded, .left = unbounded}, one_before, one_past}) {
    forms.push_back(when(some_square_before_last_second(has_outsider_within(slack)),
                         {.rule = say::rotate.rule}));
    for (const From start : {From::right_side, From::shortest}) {
      forms.push_back(by_output(playing_with<MisjudgesInside>(slack, exact, start)));
      // A square below the exit comes too late to win.
      if (slack.top == 0)
        forms.push_back(by_output(playing_with<MisjudgesInside>(exact, slack, start)));
    }
  }
  return forms;
}

bool follows(const Maze& /*maze*/, Step one, Step other) {
  return one.to == other.from && one.from != one.to && other.from != other.to;
}

std::vector<Form> moving_in_place_forms() {
  using Order = MovesByListedCells::Order;
  using Arrivals = MovesByListedCells::Arrivals;
  std::vector<Form> forms{by_output(playing<MovesCellByCell>())};
  for (const Order order : {Order::reading, Order::input}) {
    for (const Arrivals arrivals : {Arrivals::are_lost, Arrivals::move_again})
      forms.push_back(playing_with<MovesByListedCells>(order, arrivals));
  }
  forms.push_back(only_when(some_two_steps(follows)));
  return forms;
}

/// A square turns after at least so many runners have left.
InputTest turns_without(int gone) {
  return [gone](const Record& input) {
    const int all = input["M"];
    return some_square([=](const Maze& maze, Rect /*square*/) {
      return std::ssize(maze.runners) + gone <= all;
    })(input);
  };
}

bool leave_together(const Maze& maze, Step one, Step other) {
  return one.from == other.from && one.to == maze.exit;
}

std::vector<Form> turning_in_place_forms() {
  using By = TurnsWallsInPlace::By;
  return {playing<TurnsRunnersCellByCell>(),
          by_output(playing_with<TurnsWallsInPlace>(By::pushing)),
          by_output(playing_with<TurnsWallsInPlace>(By::fetching))};
}

/// Without a clamp, the best corner would lie above or left of the maze.
bool is_held_by_edge(const Maze& maze, Rect square) {
  return std::ranges::any_of(maze.runners, [&](const Runner& runner) {
    const Rect both = joined(single_cell(runner.at), single_cell(maze.exit));
    return square.contains(runner.at) && (both.bottom < square.bottom || both.right < square.right);
  });
}

Form more_seconds(int more) {
  return by_output(misreading([more](Record& input) { input.set("K", input["K"] + more); }));
}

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

}  // namespace

std::vector<KnownMistake> mistakes() {
  return {{say::rotate_after_last_exit, last_exit_forms()},
          {say::square_skips_last_row_col,
           {playing<SkipsLastRowAndColumn>(), playing<SkipsLastRow>(), playing<SkipsLastColumn>()}},
          {say::stack_left_behind, {playing<TurnsOneOfEachStack>()}},
          {say::tie_by_runner, tie_forms()},
          {say::nearest_by_manhattan, nearest_forms()},
          {say::square_corner_formula, corner_forms()},
          {say::square_never_whole_board, {playing<SkipsWholeMaze>()}},
          {say::stack_at_start, {misreading(drop_twins)}},
          {say::stack_merged,
           {when(starts_apart, playing<MergesStacks>()), playing<CountsAStackOnce>()}},
          {say::runners_block, {playing<RunnersBlock>(), playing<OldPlacesBlock>()}},
          {say::array_sized_by_n, {when(has_more_runners_than_rows)}},
          {say::square_containment, containment_forms()},
          {say::move_in_place, moving_in_place_forms()},
          {say::tie_column_first, {wrong_key(say::square_ties, WrongKey::Change::swap_keys, 0)}},
          // Where a runner steps decides the square, so a fault in choosing that fails on the same
          // inputs as these two. Only their very output tells them apart.
          {say::direction_choice,
           {by_output(playing<StepsHorizontallyFirst>()), by_output(playing<NeverSidesteps>())}},
          {say::searches_a_path,
           {by_output(playing<NeedsAClearPath>()), by_output(playing<WalksRoundWalls>())}},
          {say::escaped_still_counted,
           {when(turns_without(1)), when(turns_without(2)), playing<KeepsThoseWhoLeft>()}},
          {say::delete_while_scanning,
           {by_output(playing<SkipsStepAfterALeaver>()), playing<RemovesByOldIndices>(),
            playing<SkipsTestAfterALeaver>()}},
          {say::stack_leaves_as_one,
           {playing<CountsALeavingStackOnce>(), only_when(some_two_steps(leave_together))}},
          {say::rotate_in_place, turning_in_place_forms()},
          {say::square_overhangs_board, {when(some_square(is_held_by_edge))}},
          {say::rotate_counterclockwise, {by_output(playing<TurnsAnticlockwise>())}},
          {say::part_does_not_turn,
           {by_output(playing<ExitDoesNotTurn>()), by_output(playing<RunnersDoNotTurn>()),
            by_output(playing<WallsDoNotTurn>())}},
          {say::walls_do_not_wear, {by_output(playing<WallsDoNotWear>())}},
          {say::exit_step_not_counted, {by_output(playing<ExitStepIsFree>())}},
          {say::turn_count_off_by_one, {more_seconds(-1), more_seconds(1)}},
          {say::exit_from_zero, misplacing_exit([](Cell exit) { return exit - Cell{1, 1}; })},
          {say::exit_swapped, misplacing_exit([](Cell exit) { return Cell{exit.col, exit.row}; })}};
}

}  // namespace gridstep::maze
