// Crazy Arduino. The rules are numbered as in words.hpp. mistakes.cpp overrides the virtual steps.
#pragma once

#include <fmt/format.h>

#include <algorithm>

#include "problem.hpp"
#include "words.hpp"

namespace gridstep::robots {

inline constexpr char stay_key = '5';

/// 5 comes first among the keys, since shrinking prefers the first letter.
inline std::string_view format_text() {
  constexpr std::string_view pattern = R"(
  R 1..{0}, C 1..{0}
  board: grid R C of ".RI"
  moves: 1..{1} letters of "512346789"
  turns moves
)";
  static const std::string text = fmt::format(pattern, judge_limits.side, judge_limits.moves);
  return text;
}

/// The steps that end on one cell.
using Arrivals = std::span<const Step>;

/// Calls `visit` with the arrivals on each cell. `steps` must be sorted.
template <typename Visit>
void for_each_arrival(std::span<const Step> steps, Visit visit) {
  while (!steps.empty()) {
    std::size_t count = 1;
    while (count < steps.size() && steps[count].to == steps[0].to) ++count;
    visit(steps.first(count));
    steps = steps.subspan(count);
  }
}

struct Robots : Simulation {
  Rect board;
  Cell player;
  std::vector<Step> robots;  ///< Sorted. They are on the move only while their step is shown.
  std::string moves;
  int moves_made = 0;
  bool lost = false;
  std::vector<Cell> explosions;  ///< Of the last move.

  explicit Robots(const Input& input);
  explicit Robots(const Record& input) : Robots(input_of(input)) {}

  void turn(Run& run) override {
    explosions.clear();

    move_player(run);
    lost = is_on_robot();
    show_move(run);
    if (lost) return run.end(0);

    step_robots();
    lost = is_caught();
    show_steps(run);
    if (lost) {
      for (Step& robot : robots) robot.from = robot.to;
      return run.end(0);
    }

    explode(run);
    run.show(say::explode);
  }

  /// Rule 1
  void move_player(Run& run) {
    const char key = moves[moves_made++];
    const Cell direction = direction_of(key);
    const Cell from = std::exchange(player, player + direction);
    if (key == stay_key) return run.announce(say::player_stays, from, player);
    run.announce(say::player_moves, key - '0', direction_name(direction), from, player);
  }

  virtual Cell direction_of(char key) const { return key_offset(key); }

  /// Rule 2
  virtual bool is_on_robot() const { return !robots_on_player().empty(); }

  /// Rule 3
  virtual void step_robots() {
    for (Step& robot : robots) robot.to = next_cell(robot.from);
    // They are nearly sorted already, which suits a merge sort.
    std::ranges::stable_sort(robots, {}, &Step::to);
  }

  virtual Cell next_cell(Cell robot) const { return robot + step_towards(robot, player); }

  /// Rule 4
  virtual bool is_caught() const { return !robots_on_player().empty(); }

  /// Rule 5
  void explode(Run& run) {
    std::vector<Step> survivors;
    for_each_arrival(robots, [&](Arrivals arrivals) {
      const Cell cell = arrivals[0].to;
      if (survives(arrivals)) survivors.push_back({cell, cell});
      if (arrivals.size() == 1) return;
      explosions.push_back(cell);
      tell_explosion(run, arrivals);
    });
    robots = std::move(survivors);
    if (explosions.empty()) run.announce(say::none_meet);
  }

  virtual bool survives(Arrivals arrivals) const { return arrivals.size() == 1; }

  std::string answer() const override {
    if (lost) return loss_text(moves_made);
    return board_text(pack(board.height(), board.width(), player, robot_cells()));
  }

  Arrivals robots_on_player() const {
    return std::ranges::equal_range(robots, player, {}, &Step::to);
  }

  std::vector<Cell> robot_cells() const {
    std::vector<Cell> cells;
    for (const Step& robot : robots) cells.push_back(robot.to);
    return cells;
  }

  // The rest is in scene.cpp.
  Rect area() const override;
  Cell focus() const override;
  std::string shown_answer() const override;
  void introduce(Run& run) const override;
  void conclude(Run& run) const override;
  void draw(Drawing& drawing) const override;
  void save(Record& input) const override;
  void show_move(Run& run) const;
  void show_steps(Run& run) const;
  static void tell_explosion(Run& run, Arrivals arrivals);
};

std::vector<KnownMistake> mistakes();

}  // namespace gridstep::robots
