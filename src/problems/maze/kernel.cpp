// Sleeping runners: time follows the steps that are taken and the tiles that hold walls, not M × K.
//
// A stuck runner sleeps (see sleepers.hpp) and merges with others on its cell. The smallest square
// has the side of the nearest runner's Chebyshev distance, so only runners at exactly that distance
// can be in it: those alone choose the square and turn with it. wall_grid.cpp turns the walls.
#include "problems/maze/kernel.hpp"

namespace gridstep::maze {

Kernel::Kernel(PackedInput input, const SolveOptions& options)
    : walls_(std::move(input.walls)), exit_(input.exit), sleepers_(walls_.size()) {
  awake_.reserve(input.runners.size());
  for (const Cell runner : input.runners) awake_.push_back({runner, 1});
  while (seconds_played_ < input.seconds) {
    if (options.progress) options.progress(seconds_played_, input.seconds);
    ++seconds_played_;
    move_awake();
    if (awake_.empty() && sleepers_.empty()) break;
    wake_nearest();
    rotate(choose_square(), *options.ops);
  }
}

void Kernel::note_if_nearest(std::size_t index) {
  const int distance = chebyshev(awake_[index].at, exit_);
  if (distance > reach_) return;
  if (distance < reach_) nearest_.clear();
  reach_ = distance;
  nearest_.push_back(index);
}

void Kernel::move_awake() {
  reach_ = walls_.size();
  nearest_.clear();
  std::size_t kept = 0;
  for (Group group : awake_) {
    const std::uint8_t* const here = walls_.at(group.at);
    const int down = sign(exit_.row - group.at.row);
    const int right = sign(exit_.col - group.at.col);
    // Without branches, since walls are unpredictable.
    const int row_step = here[down * walls_.stride()] == 0 ? down : 0;
    const int col_step = (here[right] | (row_step & 1)) == 0 ? right : 0;
    if ((row_step | col_step) == 0) {
      sleepers_.add(group, walls_);
      continue;
    }
    steps_ += group.count;
    group.at = group.at + Cell{row_step, col_step};
    if (group.at == exit_) continue;
    awake_[kept] = group;
    note_if_nearest(kept++);
  }
  awake_.resize(kept);
}

/// Wakes everyone in the square to come or beside it.
void Kernel::wake_nearest() {
  const std::size_t were_awake = awake_.size();
  sleepers_.wake_within(grown(single_cell(exit_), sleepers_.nearest(exit_, reach_) + 1), awake_);
  for (std::size_t index = were_awake; index < awake_.size(); ++index) note_if_nearest(index);
}

Rect Kernel::choose_square() const {
  Cell corner = exit_;
  for (const std::size_t index : nearest_) {
    const Cell runner = awake_[index].at;
    corner = std::min(corner, {std::max(0, std::max(runner.row, exit_.row) - reach_),
                               std::max(0, std::max(runner.col, exit_.col) - reach_)});
  }
  return {corner.row, corner.col, corner.row + reach_, corner.col + reach_};
}

void Kernel::rotate(Rect square, const VectorOps& ops) {
  walls_.rotate(square, ops);
  for (const std::size_t index : nearest_) {
    Cell& runner = awake_[index].at;
    if (square.contains(runner)) runner = turned_clockwise(runner, square);
  }
  const Cell old_exit = std::exchange(exit_, turned_clockwise(exit_, square));
  sleepers_.wake_passed(old_exit, exit_, awake_);
}

std::vector<Cell> Kernel::runners() const {
  std::vector<Cell> cells;
  for (const std::vector<Group>& groups : {awake_, sleepers_.all()}) {
    for (const Group& group : groups) cells.insert(cells.end(), group.count, group.at);
  }
  std::ranges::sort(cells);
  return cells;
}

}  // namespace gridstep::maze
