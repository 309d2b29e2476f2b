// Maze Runner. The rules are numbered as in words.hpp.
#include "problems/maze/rules.hpp"

#include <algorithm>
#include <set>

namespace gridstep::maze {
namespace {

constexpr std::string_view format_text = R"(
  N 4..10, M 1..10, K 1..100
  walls: grid N N of 0..9
  runners: M lines of cell 1..N 1..N empty
  exit cell 1..N 1..N empty apart
  turns K
)";

/// Rule 4: among the smallest squares, the smallest top row wins, and then the smallest left
/// column.
Rect choose_square(Run& run, const std::vector<Rect>& squares) {
  const auto [best, reason] = run.best(say::square_ties, squares,
                                       [](Rect square) { return Rank{square.top, square.left}; });
  std::vector<Cell> corners;
  for (const Rect square : std::span(squares).first(std::min(squares.size(), run.room()))) {
    corners.push_back(top_left(square));
    run.mark(square == best ? say::chosen_square : say::tied_square, square);
  }
  if (squares.size() == 1) {
    run.announce(say::only_square, best.width(), top_left(best), bottom_right(best));
  } else {
    run.announce(say::tied_squares, best.width(), squares.size(), corners,
                 Message(corners.size() < squares.size() ? ", …" : ""));
    run.announce(say::square_wins, top_left(best), reason, bottom_right(best));
  }
  return best;
}

int count_walls(const State& state, Rect square) {
  int walls = 0;
  for (int row = square.top; row <= square.bottom; ++row) {
    for (int col = square.left; col <= square.right; ++col) {
      walls += wall_at(state, {row, col}) > 0 ? 1 : 0;
    }
  }
  return walls;
}

void rotate_walls(State& state, Rect square) {
  std::vector<std::uint8_t> before;
  for (int row = square.top; row <= square.bottom; ++row) {
    std::copy_n(&wall_at(state, {row, square.left}), square.width(), std::back_inserter(before));
  }
  auto strength = before.begin();
  for (int row = square.top; row <= square.bottom; ++row) {
    for (int col = square.left; col <= square.right; ++col, ++strength) {
      wall_at(state, turned_clockwise({row, col}, square)) = *strength > 0 ? *strength - 1 : 0;
    }
  }
}

/// A wall must outlast the rotations to matter, so that much strength says nothing.
std::vector<Message> traits(const Record& input) {
  std::vector<Message> clauses = large_sizes(input);
  const int strongest = std::ranges::max(input.values("walls"));
  if (strongest > 0)
    clauses.push_back(strongest > input["K"] ? say::has_strength(strongest) : say::has_wall);
  return clauses;
}

}  // namespace

void Maze::turn(Run& run) {
  ++seconds_played;
  move_runners(run);  // Rule 1
  tell_leavers(run);
  run.show(say::move);
  let_out();                         // Rule 2
  if (is_over()) return run.end(3);  // Rule 3

  const std::vector<Rect> squares = find_squares();  // Rule 4
  if (squares.empty()) return;
  const Rect square = choose_square(run, squares);
  run.show(say::choose);

  turn_square(run, square);  // Rule 5
  run.show(say::rotate);
}

Cell next_cell(const State& state, Cell from) {
  const Ways ways = ways_towards(from, state.exit);
  for (const Cell to : {ways.vertical, ways.horizontal}) {
    if (to != from && wall_at(state, to) == 0) return to;
  }
  return from;
}

void Maze::move_runners(Run& run) {
  for (Runner& runner : runners) {
    const Cell to = next_cell(*this, runner.at);
    tell_step(run, runner, to);
    if (to != runner.at) ++steps;
    runner.at = to;
  }
}

std::vector<Rect> squares_holding(const State& state, Cell runner, int side) {
  const Rect both = joined(single_cell(runner), single_cell(state.exit));
  const int last = state.size - side;
  std::vector<Rect> squares;
  for (int top = std::max(0, both.bottom - side + 1); top <= std::min(both.top, last); ++top) {
    for (int left = std::max(0, both.right - side + 1); left <= std::min(both.left, last); ++left) {
      squares.push_back(square_at({top, left}, side));
    }
  }
  return squares;
}

int least_side(const State& state) {
  int side = state.size;
  for (const Runner& runner : state.runners)
    side = std::min(side, chebyshev(runner.at, state.exit) + 1);
  return side;
}

std::vector<Rect> smallest_squares(const State& state) {
  const int side = least_side(state);
  std::set<Cell> nearest;
  for (const Runner& runner : state.runners) {
    if (chebyshev(runner.at, state.exit) < side) nearest.insert(runner.at);
  }
  std::set<Rect> squares;  // Ordered by top row, then left column.
  for (const Cell runner : nearest) {
    for (const Rect square : squares_holding(state, runner, side)) squares.insert(square);
  }
  return {squares.begin(), squares.end()};
}

void rotate_square(State& state, Rect square) {
  rotate_walls(state, square);
  for (Runner& runner : state.runners) {
    if (square.contains(runner.at)) runner.at = turned_clockwise(runner.at, square);
  }
  if (square.contains(state.exit)) state.exit = turned_clockwise(state.exit, square);
}

void Maze::turn_square(Run& run, Rect square) {
  const Cell old_exit = exit;
  const int walls_before = count_walls(*this, square);
  rotate(square);
  run.mark(say::turned_square, square);
  run.announce(say::square_turns, top_left(square), bottom_right(square), old_exit, exit);
  for (const Runner& runner : runners) {
    if (square.contains(runner.at))
      run.note(say::runner_turns, runner.id + 1, turned_anticlockwise(runner.at, square),
               runner.at);
  }
  const int fallen = walls_before - count_walls(*this, square);
  if (walls_before == 0) return;
  if (fallen > 0) run.situation(say::walls_wear);
  run.announce(fallen > 0 ? say::walls_fall : say::walls_wear, walls_before, fallen);
}

void Maze::tell_step(Run& run, const Runner& runner, Cell to) const {
  const int number = runner.id + 1;
  const Cell from = runner.at;
  const auto [vertical, horizontal] = ways_towards(from, exit);
  const Cell first = vertical != from ? vertical : horizontal;
  const auto way = [from](Cell cell) -> const Phrase& { return direction_name(cell - from); };
  if (to == first) {
    run.note(say::runner_steps, number, way(to), from, to);
  } else if (to != from) {
    run.note(say::runner_sidesteps, number, way(to), from, to, way(first), first);
  } else if (vertical == from || horizontal == from) {
    run.aside(say::runner_stays, number, from, to, way(first), first);
  } else {
    run.aside(say::runner_is_cornered, number, from, to, way(vertical), vertical, way(horizontal),
              horizontal);
  }
}

void Maze::tell_leavers(Run& run) const {
  for (const Runner& runner : runners) {
    if (runner.at == exit) run.note(say::runner_leaves, runner.id + 1, exit);
  }
  run.announce(say::total, steps,
               std::ssize(runners) - std::ranges::count(runners, exit, &Runner::at));
}

void Maze::introduce(Run& run) const {
  run.announce(say::opening, runners.size(), run.turns(), exit);
}

void Maze::conclude(Run& run) const {
  run.announce(runners.empty() ? say::ends_empty : say::ends_in_time, seconds_played);
  run.announce(say::summary, steps, exit);
}

void Maze::draw(Drawing& drawing) const {
  std::vector<Member> leaving;
  std::vector<Member> staying;
  for (const Runner& runner : runners) {
    (runner.at == exit ? leaving : staying)
        .push_back({drawing.step_of(runner.id, runner.at), knows_numbers ? runner.id + 1 : 0});
  }
  drawing.crowd(say::runner_piece, leaving);
  drawing.numbers(say::wall_piece, [this](Cell cell) { return wall_at(*this, cell); });
  drawing.add(say::exit_piece, exit);
  drawing.crowd(say::runner_piece, staying);
  drawing.total(say::steps_total, steps);
  drawing.total(say::runners_total, std::ssize(staying));
}

void Maze::save(Record& input) const {
  Input now{size, input["K"], walls, {}, exit};
  for (const Runner& runner : runners) now.runners.push_back(runner.at);
  input = record_of(input.format(), now);
}

State start_state(const Input& input) {
  State state{input.size, 0, 0, input.walls, {}, input.exit};
  for (const Cell cell : input.runners) {
    state.runners.push_back({static_cast<int>(state.runners.size()), cell});
  }
  return state;
}

Input input_of(const Record& input) {
  const std::vector<int> walls = input.values("walls");
  return {input["N"],
          input["K"],
          {walls.begin(), walls.end()},
          input.cells("runners"),
          input.cell("exit")};
}

Record record_of(const Format& format, const Input& input) {
  Record record(format);
  Grid<int> walls(whole_grid(input.size, input.size));
  for (const Cell cell : cells_of(walls.area())) walls[cell] = wall_at(input, cell);
  record.set("K", input.seconds);
  record.set("walls", walls);
  record.set("runners", input.runners);
  record.set("exit", input.exit);
  return record;
}

Definition definition() {
  return {.aliases = {"maze-runner"},
          .statement = say::statement,
          .format = format_text,
          .labels = {{"runners", say::runner_number}, {"exit", say::exit_label}},
          .start = start_game<Maze>,
          .mistakes = mistakes,
          .generators = generators,
          .traits = traits,
          .allowance = {.cpu_seconds = 1, .megabytes = 256, .input_file = true, .blank_end = true},
          .kernel = fast_solver()};
}

}  // namespace gridstep::maze
