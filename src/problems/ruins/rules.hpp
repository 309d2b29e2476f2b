// Ancient Ruin Exploration. The rules are numbered as in words.hpp.
#pragma once

#include "words.hpp"

namespace gridstep::ruins {

inline constexpr std::string_view format_text = R"(
  K 1..10, M 10..300
  pieces: grid 5 5 of 1..7
  spares: M items of 1..7
  turns K
)";

inline constexpr Rect board = whole_grid(5, 5);

struct Move {
  Cell centre;
  int quarters;
  int score = 0;

  Rect block() const { return grown(single_cell(centre), 1); }
};

/// In reading order. In a group of three or more, each piece has two equal neighbours, or is beside
/// an equal piece that has.
inline std::vector<Cell> grouped(const Grid<int>& pieces) {
  std::vector<Cell> cells;
  for (int at = 0; at < board.area(); ++at) {
    const Cell cell = cell_at(at, board.width());
    if (pieces.count_beside(cell, [&](int piece) { return piece == pieces[cell]; }) < 2) continue;
    cells.push_back(cell);
    for (const Cell step : toward::clockwise) {
      if (board.contains(cell + step) && pieces[cell + step] == pieces[cell])
        cells.push_back(cell + step);
    }
  }
  std::ranges::sort(cells);
  cells.erase(std::ranges::unique(cells).begin(), cells.end());
  return cells;
}

/// The steps that are virtual are those that problem.cpp replaces.
struct Excavation : Simulation {
  Grid<int> pieces;
  std::vector<int> spares;
  std::size_t used = 0;
  std::vector<std::int64_t> values;

  explicit Excavation(const Record& input)
      : pieces(input.grid("pieces")), spares(input.values("spares")) {}

  void turn(Run& run) override {
    // Rules 1 and 3
    std::vector<Move> moves;
    for (const Cell centre : cells_of(grown(board, -1))) {
      for (int quarters = 1; quarters <= 3; ++quarters) {
        Move& move = moves.emplace_back(Move{centre, quarters});
        move.score = static_cast<int>(grouped(after(move)).size());
      }
    }
    const auto [move, reason] =
        run.best(say::move_keys, moves, [this](const Move& one) { return rank(one); });

    // Rule 2
    if (move.score == 0 && !run.errs(say::no_stop_on_zero, 1) &&
        !run.errs(say::no_stop_on_zero, 2)) {
      if (run.turn() == 1) run.judge_avoids(say::first_turn_scores_nothing);
      run.announce(say::nothing_scores);
      run.show(say::turning);
      return run.end(2);
    }

    // Rule 3
    make(move);
    run.announce(say::turns, move.centre, 90 * move.quarters, move.score, reason);
    run.mark(say::block_box, move.block());
    run.mark(say::group_piece, grouped(pieces));
    run.show(say::turning);

    // Rules 4 and 6
    if (run.errs(say::refill_restarts)) used = 0;
    if (move.score > 0 || run.errs(say::no_stop_on_zero, 1)) values.push_back(0);
    for (int round = 1; !grouped(pieces).empty(); ++round) {
      if (round > 1 && run.errs(say::chain_capped, round - 1)) break;
      const std::vector<Cell> holes = grouped(pieces);
      values.back() += std::ssize(holes);
      run.announce(round == 1 ? say::removed : say::chain, holes.size(), values.back());
      refill(run, holes);
      run.show(say::refilling);
    }
  }

  /// Rule 1
  Grid<int> after(const Move& move) const {
    Grid<int> turned = pieces;
    for (int at = 0; at < 9; ++at) {
      const Cell from = top_left(move.block()) + cell_at(at, 3);
      Cell to = from;
      for (int left = move.quarters; left > 0; --left) to = turned_clockwise(to, move.block());
      turned[to] = pieces[from];
    }
    return turned;
  }

  /// Rule 3
  virtual Rank rank(const Move& move) const {
    return {-move.score, move.quarters, move.centre.col, move.centre.row};
  }
  virtual void make(const Move& move) { pieces = after(move); }

  /// Rule 5
  virtual Cell refill_order(Cell hole) const { return {hole.col, -hole.row}; }

  void refill(Run& run, std::vector<Cell> holes) {
    if (used + holes.size() > spares.size()) throw Unplayable(say::spares_run_out(run.turn()));
    std::ranges::sort(holes, {}, [this](Cell hole) { return refill_order(hole); });
    run.announce(say::refilled, used + 1, used + holes.size(), holes);
    for (const Cell hole : holes) pieces[hole] = spares[used++];
    if (used == spares.size()) run.situation(say::last_spare);
    run.mark(say::new_piece, holes);
  }

  std::string answer() const override { return line_of(values); }
  Rect area() const override { return board; }
  void introduce(Run& run) const override {
    run.announce(say::opening, spares.size(), run.turns());
  }
  void conclude(Run& run) const override { run.announce(say::summary, values.size()); }

  void draw(Drawing& drawing) const override {
    for (const Cell cell : cells_of(board))
      drawing.add(say::relic_piece, cell, {.number = pieces[cell], .team = pieces[cell]});
    drawing.total(say::spares_total, static_cast<std::int64_t>(spares.size() - used));
  }

  void save(Record& input) const override {
    std::vector<int> rest = spares;
    std::ranges::rotate(rest, rest.begin() + static_cast<std::ptrdiff_t>(used));
    input.set("pieces", pieces);
    input.set("spares", rest);
  }
};

}  // namespace gridstep::ruins
