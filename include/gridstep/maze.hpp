#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "gridstep/error.hpp"
#include "gridstep/geometry.hpp"

/// Maze Runner. Cells count from 0 here, though the text format counts from 1. An Input that
/// breaks the rules or the engine limits is refused with std::invalid_argument.
namespace gridstep::maze {

struct Input {
  int size = 0;
  int seconds = 0;
  std::vector<std::uint8_t> walls;  ///< size × size strengths, row by row; 0 is an empty cell.
  std::vector<Cell> runners;
  Cell exit;

  friend bool operator==(const Input&, const Input&) = default;
};

struct Result {
  std::int64_t steps = 0;
  Cell exit;

  friend bool operator==(const Result&, const Result&) = default;
};

struct Runner {
  int id = 0;  ///< The index in Input::runners.
  Cell at;

  friend bool operator==(const Runner&, const Runner&) = default;
};

struct State {
  int size = 0;
  int seconds_played = 0;
  std::int64_t steps = 0;
  std::vector<std::uint8_t> walls;
  std::vector<Runner> runners;  ///< Those who have not left, in input order.
  Cell exit;

  friend bool operator==(const State&, const State&) = default;
};

/// Throws InputError.
Input parse(std::string_view text);

/// The judge's answer, in time that follows what changes.
Result solve(const Input& input);

/// One game, a second at a time. Copy it to keep a position.
class Game {
 public:
  explicit Game(const Input& input);

  const State& state() const { return state_; }
  bool over() const;
  /// Plays the next second. Does nothing once the game is over.
  void step();

 private:
  int seconds_;
  State state_;
};

}  // namespace gridstep::maze
