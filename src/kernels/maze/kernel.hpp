#pragma once

#include "kernels/maze/input.hpp"
#include "kernels/maze/sleepers.hpp"

namespace gridstep::maze {

class Kernel {
 public:
  /// Plays the whole game.
  Kernel(PackedInput input, const SolveOptions& options);
  Kernel(const Kernel&) = delete;
  Kernel& operator=(const Kernel&) = delete;

  Result result() const { return {steps_, exit_}; }
  int seconds_played() const { return seconds_played_; }
  int size() const { return walls_.size(); }
  /// Their strengths, row by row.
  std::vector<std::uint8_t> walls() const;
  /// A cell for each runner who is left, in reading order.
  std::vector<Cell> runners() const;

 private:
  static constexpr std::size_t batch = 128;

  /// The groups that one batch left in `awake_`, and the least distance among them.
  struct Stretch {
    std::size_t first;
    std::size_t end;
    int nearest;
  };

  void move_awake(const VectorOps& ops);
  void note_nearest(std::size_t first, std::size_t end);
  void wake_nearest();
  Rect choose_square() const;
  void rotate(Rect square, const VectorOps& ops);

  WallGrid walls_;
  Cell exit_;
  std::int64_t steps_ = 0;
  int seconds_played_ = 0;
  Crowd crowd_;
  Groups awake_ = crowd_.empty_list();
  Crowd stuck_{batch};
  std::vector<Stretch> stretches_;
  Sleepers sleepers_;
  int reach_ = 0;                     // The least Chebyshev distance from the exit to a runner.
  std::vector<std::size_t> nearest_;  // The awake groups at that distance.
};

}  // namespace gridstep::maze
