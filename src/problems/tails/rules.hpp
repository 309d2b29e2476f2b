// Tail Catch Play. The rules are numbered as in words.hpp.
#pragma once

#include "words.hpp"

namespace gridstep::tails {

inline constexpr std::string_view format_text = R"(
  n 3..20, m 1..5, k 1..1000
  cells: grid n n of 0..4
  turns k
)";

/// What the input has on a cell of a track.
enum Mark { head = 1, middle, tail, free_track };

struct Team {
  std::vector<Cell>
      track;  ///< From the head, through the tail, and on to the cell before the head.
  int size;

  bool is_full() const { return size == std::ssize(track); }

  void write(Grid<int>& cells) const {
    for (int place = 1; const Cell cell : track) {
      cells[cell] = place < size ? middle : free_track;
      if (place++ == size) cells[cell] = tail;
    }
    cells[track[0]] = head;
  }
};

/// Follows each track from its head. Every cell of a track must have two neighbours on it.
inline std::vector<Team> teams_on(const Grid<int>& cells) {
  std::vector<Team> teams;
  for (const Cell start : cells.where([](int mark) { return mark == head; })) {
    const Ways ways(cells.area(), start, toward::clockwise, [&](Cell at, Cell step) {
      const int mark = cells.contains(at + step) ? cells[at + step] : 0;
      const bool leads_on = at == start ? mark == middle : mark > 0;
      return leads_on ? at + step : at;
    });
    const auto is_person = [&cells](Cell cell) { return cells[cell] != free_track; };
    teams.push_back(
        {ways.reached(), static_cast<int>(std::ranges::count_if(ways.reached(), is_person))});
  }
  return teams;
}

struct Flight {
  Cell from;
  Cell step;
};

/// The steps that are virtual are those that problem.cpp replaces.
struct Catch : Simulation {
  Rect board;
  std::vector<Team> teams;
  int score = 0;

  explicit Catch(const Record& input)
      : board(input.grid("cells").area()), teams(teams_on(input.grid("cells"))) {}

  void turn(Run& run) override {
    // Rule 1
    for (int number = 1; Team & team : teams) {
      std::ranges::rotate(team.track, team.track.end() - 1);
      run.note(team.is_full() ? say::full_team_moves : say::team_moves, number++, team.track[0]);
    }
    run.show(say::moving);

    // Rules 2 and 3
    const auto [from, step] = flight(run.turn() - 1);
    run.announce(step.row == 0 ? say::along_row : say::along_column,
                 1 + (step.row == 0 ? from.row : from.col), direction_name(step));
    bool is_caught = false;
    for (Cell ball = from; board.contains(ball) && !is_caught; ball = ball + step) {
      is_caught = try_catch(run, ball) && !run.errs(say::ball_flies_on);
      run.mark(is_caught ? say::ball_piece : say::flight_piece, ball, is_caught ? Cell() : step);
    }
    if (!is_caught) run.announce(say::misses);
    run.show(say::throwing);
  }

  /// Rule 2, for a round that counts from 0.
  virtual Flight flight(int round) const {
    const int last = board.bottom;
    const int line = round % board.height();
    const std::array<Flight, 4> sides{{{{line, 0}, toward::right},
                                       {{last, line}, toward::up},
                                       {{last - line, last}, toward::left},
                                       {{0, last - line}, toward::down}}};
    return sides.at(round / board.height() % 4);
  }

  bool try_catch(Run& run, Cell ball) {
    for (int number = 1; Team & team : teams) {
      const auto behind = team.track.begin() + team.size;
      const auto catcher = std::find(team.track.begin(), behind, ball);
      if (catcher == behind) {
        ++number;
        continue;
      }
      // Rule 3
      const int place = place_of(team, static_cast<int>(catcher - team.track.begin()) + 1);
      score += place * place;
      if (team.is_full()) run.situation(say::full_team_catches);
      run.announce(catcher + 1 == behind ? say::tail_catches : say::catches, place, number, ball,
                   place * place);

      // Rule 4
      if (run.errs(say::no_reversal)) return true;
      std::reverse(team.track.begin(), behind);
      std::reverse(behind, team.track.end());
      run.announce(say::reverses, number, team.track[0]);
      return true;
    }
    return false;
  }

  virtual int place_of(const Team& /*team*/, int from_head) const { return from_head; }

  std::string answer() const override { return line_of({score}); }
  Rect area() const override { return board; }
  void introduce(Run& run) const override { run.announce(say::opening, teams.size(), run.turns()); }
  void conclude(Run& run) const override { run.announce(say::summary, score); }

  void draw(Drawing& drawing) const override {
    for (int number = 1; const auto& [track, size] : teams) {
      drawing.add(say::head_piece, track[0], {.team = number});
      for (int at = 1; at < std::ssize(track); ++at) {
        drawing.add(at < size ? say::person_piece : say::track_piece, track[at],
                    {.label = at < size ? std::to_string(at + 1) : "", .team = number});
      }
      ++number;
    }
    drawing.total(say::score_total, score);
  }

  void save(Record& input) const override {
    Grid<int> cells(board);
    for (const Team& team : teams) team.write(cells);
    input.set("cells", cells);
    input.set("m", static_cast<int>(teams.size()));
  }
};

}  // namespace gridstep::tails
