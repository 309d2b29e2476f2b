#include "problems/maze/variants.hpp"

#include <deque>
#include <map>
#include <set>

namespace gridstep::maze {
namespace {

Cell first_open(const State& state, Cell from, std::initializer_list<Cell> ways) {
  for (const Cell to : ways) {
    if (to != from && wall_at(state, to) == 0) return to;
  }
  return from;
}

/// Gives the cell that the runner has left.
Cell take_step(State& state, Runner& runner, Cell to) {
  state.steps += to != runner.at ? 1 : 0;
  return std::exchange(runner.at, to);
}

/// The length of the shortest way to the exit from each cell that has one.
std::map<Cell, int> steps_to_exit(const State& state) {
  std::map<Cell, int> steps{{state.exit, 0}};
  for (std::deque<Cell> open{state.exit}; !open.empty(); open.pop_front()) {
    for (const Cell way : {toward::up, toward::down, toward::left, toward::right}) {
      const Cell next = open.front() + way;
      if (whole_grid(state.size, state.size).contains(next) && wall_at(state, next) == 0 &&
          steps.emplace(next, steps[open.front()] + 1).second)
        open.push_back(next);
    }
  }
  return steps;
}

/// Rotates, and then lets `fix` put each runner where it likes, given where that runner was.
template <typename Fix>
void rotate_then(State& state, Rect square, Fix fix) {
  const std::vector<Runner> before = state.runners;
  rotate_square(state, square);
  for (std::size_t at = 0; at < before.size(); ++at) fix(state.runners[at].at, before[at].at);
}

}  // namespace

Cell horizontal_first(const State& state, Cell from) {
  const Ways ways = ways_towards(from, state.exit);
  return first_open(state, from, {ways.horizontal, ways.vertical});
}

Cell never_sidestep(const State& state, Cell from) {
  const Ways ways = ways_towards(from, state.exit);
  return first_open(state, from, {ways.vertical != from ? ways.vertical : ways.horizontal});
}

Cell around_runners(const State& state, Cell from) {
  const auto if_free = [&](Cell to) {
    return to != state.exit && std::ranges::count(state.runners, to, &Runner::at) > 0 ? from : to;
  };
  const Ways ways = ways_towards(from, state.exit);
  return first_open(state, from, {if_free(ways.vertical), if_free(ways.horizontal)});
}

Route by_whole_path(bool detours) {
  return [detours](const State& state, Cell from) {
    const std::map<Cell, int> steps = steps_to_exit(state);
    if (!steps.contains(from) || (!detours && steps.at(from) > manhattan(from, state.exit)))
      return from;
    for (const Cell way : {toward::up, toward::down, toward::left, toward::right}) {
      if (steps.contains(from + way) && steps.at(from + way) < steps.at(from)) return from + way;
    }
    return from;
  };
}

Move move_by(Route route) {
  return [route = std::move(route)](State& state) {
    for (Runner& runner : state.runners) take_step(state, runner, route(state, runner.at));
  };
}

void move_cell_by_cell(State& state) {
  for (Runner& runner : state.runners) {
    for (Cell from{-1, -1}; from < runner.at;)
      from = take_step(state, runner, next_cell(state, runner.at));
  }
}

Move move_by_listed_cells(bool in_reading_order, bool loses_arrivals) {
  return [=](State& state) {
    std::vector<Cell> cells;
    for (const Runner& runner : state.runners) {
      if (std::ranges::count(cells, runner.at) == 0) cells.push_back(runner.at);
    }
    if (in_reading_order) std::ranges::sort(cells);
    std::set<int> moved;
    for (const Cell cell : cells) {
      const Cell to = next_cell(state, cell);
      if (to == cell) continue;
      std::erase_if(state.runners, [&](const Runner& runner) {
        return loses_arrivals && runner.at == cell && moved.contains(runner.id);
      });
      for (Runner& runner : state.runners) {
        if (runner.at != cell) continue;
        take_step(state, runner, to);
        moved.insert(runner.id);
      }
    }
  };
}

void move_and_merge(State& state) {
  move_by(next_cell)(state);
  std::set<Cell> taken;
  std::erase_if(state.runners,
                [&](const Runner& runner) { return !taken.insert(runner.at).second; });
}

void move_around_old_places(State& state) {
  move_by([before = state](const State& /*now*/, Cell from) {
    return around_runners(before, from);
  })(state);
}

Move move_counting_cells(bool only_onto_exit) {
  return [only_onto_exit](State& state) {
    std::set<Cell> counted;
    for (Runner& runner : state.runners) {
      const Cell from = take_step(state, runner, next_cell(state, runner.at));
      const bool is_miscounted = only_onto_exit ? runner.at == state.exit : runner.at != from;
      if (is_miscounted && !counted.insert(from).second) --state.steps;
    }
  };
}

void move_and_skip(State& state) {
  for (std::size_t at = 0; at < state.runners.size(); ++at) {
    Runner& runner = state.runners[at];
    take_step(state, runner, next_cell(state, runner.at));
    if (runner.at == state.exit) ++at;
  }
}

void let_out_by_old_indices(State& state) {
  const std::vector<Runner> before = state.runners;
  for (std::size_t at = 0; at < before.size(); ++at) {
    if (before[at].at != state.exit) continue;
    if (at >= state.runners.size()) throw std::out_of_range("no such runner");
    state.runners.erase(state.runners.begin() + static_cast<std::ptrdiff_t>(at));
  }
}

void let_out_and_skip(State& state) {
  for (std::size_t at = 0; at < state.runners.size(); ++at) {
    if (state.runners[at].at == state.exit)
      state.runners.erase(state.runners.begin() + static_cast<std::ptrdiff_t>(at));
  }
}

void let_out_uncounted(State& state) {
  state.steps -= static_cast<int>(
      std::erase_if(state.runners, [&](const Runner& runner) { return runner.at == state.exit; }));
}

Rect best_square_for(const State& state, Cell runner) {
  return squares_holding(state, runner, std::max(1, chebyshev(runner, state.exit)) + 1).front();
}

Choose choose_by_runner(std::function<Rank(const State&, const Runner&)> rank) {
  return [rank = std::move(rank)](const State& state) {
    const auto rank_of = [&](const Runner& runner) { return rank(state, runner); };
    return std::vector{best_square_for(state, std::ranges::min(state.runners, {}, rank_of).at)};
  };
}

Choose choose_among(std::function<bool(const State&, Rect)> allowed) {
  return [allowed = std::move(allowed)](const State& state) {
    std::vector<Rect> squares;
    for (int side = 2; side <= state.size && squares.empty(); ++side) {
      for (const Runner& runner : state.runners) {
        std::ranges::copy_if(squares_holding(state, runner.at, side), std::back_inserter(squares),
                             [&](Rect square) { return allowed(state, square); });
      }
    }
    std::ranges::sort(squares);
    return squares;
  };
}

Choose choose_late_corner(bool rows, bool cols) {
  return [rows, cols](const State& state) {
    const Rect best = smallest_squares(state).front();
    const Cell runner = std::ranges::find_if(state.runners, [&](const Runner& one) {
                          return best.contains(one.at);
                        })->at;
    const Rect last = squares_holding(state, runner, best.width()).back();
    return std::vector{
        square_at({rows ? last.top : best.top, cols ? last.left : best.left}, best.width())};
  };
}

std::vector<Rect> choose_exit_in_corner(const State& state) {
  const auto fits = [](int first, int last, int exit) {
    return first == exit || last == exit || first == 0;
  };
  const Choose choose = choose_among([fits](const State& now, Rect square) {
    return fits(square.top, square.bottom, now.exit.row) &&
           fits(square.left, square.right, now.exit.col);
  });
  return choose(state);
}

Choose choose_loosely(Slack for_runner, Slack for_exit, bool knows_side) {
  return [=](const State& state) {
    for (int side = knows_side ? least_side(state) : 2; side <= state.size; ++side) {
      const int corners = state.size - side + 1;
      for (int at = 0; at < corners * corners; ++at) {
        const Rect square = square_at(cell_at(at, corners), side);
        const auto seems_inside = [&](const Runner& runner) {
          return loosened(square, for_runner).contains(runner.at);
        };
        if (loosened(square, for_exit).contains(state.exit) &&
            std::ranges::any_of(state.runners, seems_inside))
          return std::vector{square};
      }
    }
    return std::vector<Rect>();
  };
}

void rotate_anticlockwise(State& state, Rect square) {
  rotate_without_wear(state, square);
  rotate_without_wear(state, square);
  rotate_square(state, square);
}

void rotate_without_wear(State& state, Rect square) {
  for (std::size_t at = 0; at < state.walls.size(); ++at) {
    if (state.walls[at] > 0 && square.contains(cell_at(at, state.size))) ++state.walls[at];
  }
  rotate_square(state, square);
}

void rotate_one_of_each_stack(State& state, Rect square) {
  std::set<Cell> turned;
  rotate_then(state, square, [&](Cell& now, Cell before) {
    if (!turned.insert(before).second) now = before;
  });
}

void rotate_cell_by_cell(State& state, Rect square) {
  rotate_then(state, square, [&](Cell& now, Cell before) {
    while (before < now) before = std::exchange(now, turned_clockwise(now, square));
  });
}

void rotate_walls_in_place(State& state, Rect square, bool pushes) {
  std::vector<std::uint8_t> walls = state.walls;
  for (std::size_t at = 0; at < walls.size(); ++at) {
    const Cell cell = cell_at(at, state.size);
    if (!square.contains(cell)) continue;
    const Cell next = turned_clockwise(cell, square);
    const Cell from = pushes ? cell : turned_clockwise(turned_clockwise(next, square), square);
    const int strength = walls[flat_index(from, state.size)];
    walls[flat_index(pushes ? next : cell, state.size)] = std::max(0, strength - 1);
  }
  rotate_square(state, square);
  state.walls = std::move(walls);
}

}  // namespace gridstep::maze
