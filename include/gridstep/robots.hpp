#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "gridstep/error.hpp"
#include "gridstep/geometry.hpp"

/// Crazy Arduino. An Input that breaks the rules or the engine limits is refused with
/// std::invalid_argument.
namespace gridstep::robots {

struct Input {
  int rows = 0;
  int cols = 0;
  Cell player;
  std::vector<Cell> robots;
  std::string moves;  ///< Keypad digits, '1' to '9'.

  friend bool operator==(const Input&, const Input&) = default;
};

struct State {
  int moves_made = 0;
  bool lost = false;
  Cell player;
  /// In reading order. In a lost game, where they stood when the last move was made.
  std::vector<Cell> robots;

  friend bool operator==(const State&, const State&) = default;
};

/// Throws InputError.
Input parse(std::string_view text);

/// The final state, in time linear in the board and the moves.
State solve(const Input& input);

/// One game, a move at a time. Copy it to keep a position.
class Game {
 public:
  explicit Game(Input input);

  const State& state() const { return state_; }
  bool over() const;
  /// Plays the next move. Does nothing once the game is over.
  void step();

 private:
  std::string moves_;
  State state_;
};

}  // namespace gridstep::robots
