#pragma once

#include <vector>

#include "problems/robots/rules.hpp"

namespace gridstep::play {

/// A state, and where robots exploded on the way to it.
struct Position {
  robots::State state;
  std::vector<Cell> blasts;
};

/// Plays one move by the reference. `key` is a keypad digit.
Position position_after(const robots::State& state, char key);

inline bool is_won(const robots::State& state) { return !state.lost && state.robots.empty(); }

/// One game with undo and redo. The moves that `start` has wait to be redone.
class History {
 public:
  static constexpr int most_moves = robots::judge_limits.moves;

  explicit History(robots::Input start);

  Rect board() const { return whole_grid(input_.rows, input_.cols); }
  const Position& now() const { return positions_.back(); }
  const robots::State& state() const { return now().state; }
  bool is_over() const;
  bool stays_on_board(char key) const;
  bool is_deadly(char key) const;
  int just_exploded() const;
  std::size_t moves_to_redo() const { return input_.moves.size() - state().moves_made; }

  /// Each does nothing where it cannot.
  void move(char key);
  void undo();
  void redo();
  void restart() { positions_.resize(1); }

  /// The moves made so far, as the judge would give them.
  std::string judge_input() const;

 private:
  robots::Input input_;
  std::vector<Position> positions_;
};

}  // namespace gridstep::play
