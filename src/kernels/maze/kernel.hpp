#pragma once

#include "kernels/maze/input.hpp"
#include "kernels/maze/sleepers.hpp"

namespace gridstep::maze {

class Kernel {
 public:
  /// Plays the whole game.
  Kernel(PackedInput input, const SolveOptions& options);

  Result result() const { return {steps_, exit_}; }
  int seconds_played() const { return seconds_played_; }
  const WallGrid& walls() const { return walls_; }
  /// A cell for each runner who is left, in reading order.
  std::vector<Cell> runners() const;

 private:
  static constexpr std::size_t batch = 256;

  /// Writes those who moved to `awake_` from `kept` on, and gives the new end.
  std::size_t move_batch(std::span<const Group> groups, std::size_t kept);
  void move_awake();
  void note_if_nearest(std::size_t index);
  void wake_nearest();
  Rect choose_square() const;
  void rotate(Rect square, const VectorOps& ops);

  WallGrid walls_;
  Cell exit_;
  std::int64_t steps_ = 0;
  int seconds_played_ = 0;
  std::vector<Group> awake_;
  std::array<Cell, batch> ways_;    // The steps of one batch,
  std::array<Group, batch> stuck_;  // and those of it who have none.
  Sleepers sleepers_;
  int reach_ = 0;                     // The least Chebyshev distance from the exit to a runner.
  std::vector<std::size_t> nearest_;  // The awake groups at that distance.
};

}  // namespace gridstep::maze
