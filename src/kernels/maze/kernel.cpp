// Sleeping runners: time follows the steps that are taken and the tiles that hold walls, not M × K.
//
// A stuck runner sleeps (see sleepers.hpp) and merges with others on its cell. The smallest square
// has the side of the nearest runner's Chebyshev distance, so only runners at exactly that distance
// can be in it: those alone choose the square and turn with it. wall_grid.cpp turns the walls.
#include "kernels/maze/kernel.hpp"

#include <numeric>

namespace gridstep::maze {
namespace {

/// Runners who are near in memory then look at walls that are near in memory.
void list_by_row(const std::vector<Cell>& runners, int size, Groups& groups) {
  std::vector<std::size_t> next(size + 1);
  for (const Cell runner : runners) ++next[runner.row + 1];
  std::partial_sum(next.begin(), next.end(), next.begin());
  for (const Cell runner : runners) groups.places[next[runner.row]++] = small_cell(runner);
  groups.size = runners.size();
  std::fill_n(groups.counts, groups.size, 1);
}

}  // namespace

Kernel::Kernel(PackedInput input, const SolveOptions& options)
    : walls_(std::move(input.walls)),
      exit_(input.exit),
      crowd_(input.runners.size()),
      sleepers_(walls_) {
  const VectorOps& ops = vector_ops_or_best(options.ops);
  list_by_row(input.runners, walls_.size(), awake_);
  while (seconds_played_ < input.seconds) {
    if (options.progress) options.progress(seconds_played_, input.seconds);
    ++seconds_played_;
    move_awake(ops);
    if (awake_.size == 0 && sleepers_.empty()) break;
    wake_nearest();
    rotate(choose_square(), ops);
  }
}

/// In batches, so that those who get stuck fall asleep while their walls are still in the cache.
void Kernel::move_awake(const VectorOps& ops) {
  Chase chase{walls_.at({0, 0}), static_cast<std::int16_t>(walls_.stride()), small_cell(exit_),
              crowd_.empty_list()};
  reach_ = walls_.size();
  stretches_.clear();
  for (std::size_t at = 0; at < awake_.size; at += batch) {
    const std::size_t first = chase.moved.size;
    chase.stuck = stuck_.empty_list();
    chase.nearest = walls_.size();
    ops.chase({awake_.places + at, awake_.counts + at, std::min(batch, awake_.size - at)}, chase);
    sleepers_.add(chase.stuck);
    stretches_.push_back({first, chase.moved.size, chase.nearest});
    reach_ = std::min(reach_, chase.nearest);
  }
  awake_ = chase.moved;
  steps_ += chase.steps;
}

void Kernel::note_nearest(std::size_t first, std::size_t end) {
  for (std::size_t index = first; index < end; ++index) {
    if (chebyshev(cell_of(awake_.places[index]), exit_) == reach_) nearest_.push_back(index);
  }
}

/// Wakes everyone in the square to come or beside it.
void Kernel::wake_nearest() {
  reach_ = sleepers_.nearest(exit_, reach_);
  nearest_.clear();
  for (const Stretch& stretch : stretches_) {
    if (stretch.nearest == reach_) note_nearest(stretch.first, stretch.end);
  }
  const std::size_t were_awake = awake_.size;
  sleepers_.wake_within(grown(single_cell(exit_), reach_ + 1), awake_);
  note_nearest(were_awake, awake_.size);
}

Rect Kernel::choose_square() const {
  Cell corner = exit_;
  for (const std::size_t index : nearest_) {
    const Cell runner = cell_of(awake_.places[index]);
    corner = std::min(corner, {std::max(0, std::max(runner.row, exit_.row) - reach_),
                               std::max(0, std::max(runner.col, exit_.col) - reach_)});
  }
  return {corner.row, corner.col, corner.row + reach_, corner.col + reach_};
}

void Kernel::rotate(Rect square, const VectorOps& ops) {
  walls_.rotate(square, ops);
  for (const std::size_t index : nearest_) {
    const Cell runner = cell_of(awake_.places[index]);
    if (square.contains(runner))
      awake_.places[index] = small_cell(turned_clockwise(runner, square));
  }
  const Cell old_exit = std::exchange(exit_, turned_clockwise(exit_, square));
  sleepers_.wake_passed(old_exit, exit_, awake_);
}

std::vector<std::uint8_t> Kernel::walls() const {
  std::vector<std::uint8_t> cells;
  for (int row = 0; row < size(); ++row)
    cells.insert(cells.end(), walls_.at({row, 0}), walls_.at({row, size()}));
  for (std::uint8_t& cell : cells) cell &= strength_bits;
  return cells;
}

std::vector<Cell> Kernel::runners() const {
  std::vector<Cell> cells = sleepers_.all();
  for (std::size_t at = 0; at < awake_.size; ++at)
    cells.insert(cells.end(), awake_.counts[at], cell_of(awake_.places[at]));
  std::ranges::sort(cells);
  return cells;
}

}  // namespace gridstep::maze
