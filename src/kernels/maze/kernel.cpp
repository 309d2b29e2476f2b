// Sleeping runners: time follows the steps that are taken and the tiles that hold walls, not M × K.
//
// A stuck runner sleeps (see sleepers.hpp) and merges with others on its cell. The smallest square
// has the side of the nearest runner's Chebyshev distance, so only runners at exactly that distance
// can be in it: those alone choose the square and turn with it. wall_grid.cpp turns the walls.
#include "kernels/maze/kernel.hpp"
#include <numeric>

namespace gridstep::maze {

namespace {

Cell step_of(Cell runner, Cell exit, const WallGrid& walls) {
  const std::uint8_t* const here = walls.at(runner);
  const int down = sign(exit.row - runner.row);
  const int right = sign(exit.col - runner.col);
  const int row_step = down & -static_cast<int>(here[down * walls.stride()] == 0);
  return {row_step, right & -static_cast<int>((here[right] | (row_step & 1)) == 0)};
}

/// Runners who are near in memory then look at walls that are near in memory.
std::vector<Group> groups_by_row(const std::vector<Cell>& runners, int size) {
  std::vector<std::size_t> next(size + 1);
  for (const Cell runner : runners) ++next[runner.row + 1];
  std::partial_sum(next.begin(), next.end(), next.begin());
  std::vector<Group> groups(runners.size());
  for (const Cell runner : runners) groups[next[runner.row]++] = {runner, 1};
  return groups;
}

}  // namespace

Kernel::Kernel(PackedInput input, const SolveOptions& options)
    : walls_(std::move(input.walls)), exit_(input.exit), sleepers_(walls_.size()) {
  awake_ = groups_by_row(input.runners, walls_.size());
  while (seconds_played_ < input.seconds) {
    if (options.progress) options.progress(seconds_played_, input.seconds);
    ++seconds_played_;
    move_awake();
    if (awake_.empty() && sleepers_.empty()) break;
    wake_nearest();
    rotate(choose_square(), vector_ops_or_best(options.ops));
  }
}

void Kernel::note_if_nearest(std::size_t index) {
  const int distance = chebyshev(awake_[index].at, exit_);
  if (distance > reach_) return;
  if (distance < reach_) nearest_.clear();
  reach_ = distance;
  nearest_.push_back(index);
}

/// Walls cannot be predicted, so no branch depends on one. All look first, so that their reads
/// overlap; then each group is written to both lists, and counted in one.
std::size_t Kernel::move_batch(std::span<const Group> groups, std::size_t kept) {
  const Cell exit = exit_;
  for (std::size_t at = 0; at < groups.size(); ++at)
    ways_[at] = step_of(groups[at].at, exit, walls_);
  std::size_t stuck = 0;
  for (std::size_t at = 0; at < groups.size(); ++at) {
    const auto [from, count] = groups[at];
    const Cell to = from + ways_[at];
    const int moves = (ways_[at].row | ways_[at].col) & 1;
    steps_ += count & -moves;
    stuck_[stuck] = {from, count};
    awake_[kept] = {to, count};
    stuck += 1 - moves;
    if (chebyshev(to, exit) <= reach_ && moves != 0) {
      if (to == exit) continue;
      note_if_nearest(kept);
    }
    kept += moves;
  }
  for (const Group& group : std::span(stuck_).first(stuck)) sleepers_.add(group, walls_);
  return kept;
}

void Kernel::move_awake() {
  reach_ = walls_.size();
  nearest_.clear();
  std::size_t kept = 0;
  for (std::size_t first = 0; first < awake_.size(); first += batch) {
    kept = move_batch({&awake_[first], std::min(batch, awake_.size() - first)}, kept);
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
