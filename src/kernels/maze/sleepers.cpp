#include "kernels/maze/sleepers.hpp"

namespace gridstep::maze {
namespace {

constexpr int count_shift = 4;
constexpr int large_count = 15;  // Says that the count is in `large_counts_`.

bool is_open(std::uint8_t cell) { return (cell & strength_bits) == 0; }

}  // namespace

Sleepers::Lines::Lines(int size)
    : runners(size),
      open_before(flat_index({size, 0}, size)),
      open_after(flat_index({size, 0}, size)) {}

Sleepers::Sleepers(WallGrid& walls)
    : walls_(walls),
      size_(walls.size()),
      large_counts_(flat_index({size_, 0}, size_)),
      asleep_(flat_index({size_, 0}, size_)),
      rows_(size_),
      cols_(size_) {}

int Sleepers::count_at(Cell cell) const {
  const int count = *walls_.at(cell) >> count_shift;
  return count == large_count ? large_counts_[flat_index(cell, size_)] : count;
}

void Sleepers::set_count(Cell cell, int count) {
  if (count >= large_count) large_counts_[flat_index(cell, size_)] = count;
  *walls_.at(cell) = static_cast<std::uint8_t>(std::min(count, large_count) << count_shift);
}

void Sleepers::add(const Groups& groups) {
  for (std::size_t at = 0; at < groups.size; ++at) {
    const Cell cell = cell_of(groups.places[at]);
    const int count = groups.counts[at];
    const std::size_t by_row = flat_index(cell, size_);
    const std::size_t by_col = flat_index({cell.col, cell.row}, size_);
    const std::uint8_t* const here = walls_.at(cell);
    asleep_.set(by_row);
    runners_ += count;
    rows_.runners[cell.row] += count;
    cols_.runners[cell.col] += count;
    rows_.open_before.set(by_row, is_open(here[-walls_.stride()]));
    rows_.open_after.set(by_row, is_open(here[walls_.stride()]));
    cols_.open_before.set(by_col, is_open(here[-1]));
    cols_.open_after.set(by_col, is_open(here[1]));
    set_count(cell, count_at(cell) + count);
  }
}

/// The first half of waking, if anyone sleeps there. No branch asks, as none could be predicted.
void Sleepers::rouse(Cell cell, Groups& awake) {
  const std::size_t index = flat_index(cell, size_);
  awake.places[awake.size] = small_cell(cell);
  awake.size += static_cast<std::size_t>(asleep_.test(index));
  asleep_.reset(index);
}

/// The second half is a loop of its own, where the cache misses overlap.
void Sleepers::hand_over_counts(std::size_t first, Groups& awake) {
  for (std::size_t at = first; at < awake.size; ++at) {
    const Cell cell = cell_of(awake.places[at]);
    const int count = count_at(cell);
    set_count(cell, 0);
    awake.counts[at] = count;
    runners_ -= count;
    rows_.runners[cell.row] -= count;
    cols_.runners[cell.col] -= count;
  }
}

template <typename Visit>
void Sleepers::for_each_within(Rect area, Visit visit) const {
  area = overlap(area, whole_grid(size_, size_));
  for (int row = area.top; row <= area.bottom && !empty(); ++row) {
    if (rows_.runners[row] == 0) continue;
    asleep_.for_each_set(flat_index({row, area.left}, size_), area.width(), [&](std::size_t col) {
      visit(Cell{row, area.left + static_cast<int>(col)});
    });
  }
}

std::vector<Cell> Sleepers::all() const {
  std::vector<Cell> cells;
  for_each_within(whole_grid(size_, size_),
                  [&](Cell cell) { cells.insert(cells.end(), count_at(cell), cell); });
  return cells;
}

int Sleepers::nearest(Cell to, int bound) const {
  int best = bound;
  // Doubling the reach keeps the cost near that of the last, useful look.
  for (int reach = 2; reach / 2 < best; reach *= 2) {
    for_each_within(grown(single_cell(to), std::min(reach, best)),
                    [&](Cell cell) { best = std::min(best, chebyshev(cell, to)); });
  }
  return best;
}

void Sleepers::wake_within(Rect area, Groups& awake) {
  const std::size_t first = awake.size;
  for_each_within(area, [&](Cell cell) { rouse(cell, awake); });
  hand_over_counts(first, awake);
}

template <typename ToCell>
void Sleepers::rouse_lines(Lines& lines, int from, int to, ToCell to_cell, Groups& awake) {
  Bits& open = to < from ? lines.open_before : lines.open_after;
  for (int line = from; line != to && !empty(); line += sign(to - from)) {
    if (lines.runners[line] == 0) continue;
    const std::size_t first = flat_index({line, 0}, size_);
    open.for_each_set(first, size_, [&](std::size_t along) {
      open.reset(first + along);
      rouse(to_cell(line, static_cast<int>(along)), awake);
    });
  }
}

void Sleepers::wake_passed(Cell old_exit, Cell new_exit, Groups& awake) {
  const std::size_t first = awake.size;
  rouse_lines(
      rows_, old_exit.row, new_exit.row, [](int row, int col) { return Cell{row, col}; }, awake);
  rouse_lines(
      cols_, old_exit.col, new_exit.col, [](int col, int row) { return Cell{row, col}; }, awake);
  hand_over_counts(first, awake);
}

}  // namespace gridstep::maze
