#include "kernels/maze/sleepers.hpp"

#include <utility>

namespace gridstep::maze {

Sleepers::Lines::Lines(int size)
    : cells(size),
      open_before(flat_index({size, 0}, size)),
      open_after(flat_index({size, 0}, size)) {}

Sleepers::Sleepers(int size)
    : size_(size),
      counts_(flat_index({size, 0}, size)),
      asleep_(flat_index({size, 0}, size)),
      rows_(size),
      cols_(size) {}

void Sleepers::add(Group group, const WallGrid& walls) {
  const std::size_t by_row = flat_index(group.at, size_);
  if (asleep_.test(by_row)) {
    counts_[by_row] += group.count;
    return;
  }
  counts_[by_row] = group.count;
  asleep_.set(by_row);
  ++cells_;
  ++rows_.cells[group.at.row];
  ++cols_.cells[group.at.col];
  const std::size_t by_col = flat_index({group.at.col, group.at.row}, size_);
  const std::uint8_t* const here = walls.at(group.at);
  rows_.open_before.set(by_row, here[-walls.stride()] == 0);
  rows_.open_after.set(by_row, here[walls.stride()] == 0);
  cols_.open_before.set(by_col, here[-1] == 0);
  cols_.open_after.set(by_col, here[1] == 0);
}

void Sleepers::wake(Cell cell, std::vector<Group>& awake) {
  const std::size_t index = flat_index(cell, size_);
  awake.push_back({cell, counts_[index]});
  asleep_.reset(index);
  --cells_;
  --rows_.cells[cell.row];
  --cols_.cells[cell.col];
}

template <typename Visit>
void Sleepers::for_each_within(Rect area, Visit visit) const {
  area = overlap(area, whole_grid(size_, size_));
  for (int row = area.top; row <= area.bottom && !empty(); ++row) {
    if (rows_.cells[row] == 0) continue;
    asleep_.for_each_set(flat_index({row, area.left}, size_), area.width(), [&](std::size_t col) {
      visit(Cell{row, area.left + static_cast<int>(col)});
    });
  }
}

std::vector<Group> Sleepers::all() const {
  std::vector<Group> groups;
  for_each_within(whole_grid(size_, size_),
                  [&](Cell cell) { groups.push_back({cell, counts_[flat_index(cell, size_)]}); });
  return groups;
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

void Sleepers::wake_within(Rect area, std::vector<Group>& awake) {
  for_each_within(area, [&](Cell cell) { wake(cell, awake); });
}

template <typename ToCell>
void Sleepers::wake_lines(Lines& lines, int from, int to, ToCell to_cell,
                          std::vector<Group>& awake) {
  Bits& open = to < from ? lines.open_before : lines.open_after;
  for (int line = from; line != to && !empty(); line += sign(to - from)) {
    if (lines.cells[line] == 0) continue;
    const std::size_t first = flat_index({line, 0}, size_);
    open.for_each_set(first, size_, [&](std::size_t along) {
      open.reset(first + along);
      const Cell cell = to_cell(line, static_cast<int>(along));
      if (asleep_.test(flat_index(cell, size_))) wake(cell, awake);
    });
  }
}

void Sleepers::wake_passed(Cell old_exit, Cell new_exit, std::vector<Group>& awake) {
  wake_lines(
      rows_, old_exit.row, new_exit.row, [](int row, int col) { return Cell{row, col}; }, awake);
  wake_lines(
      cols_, old_exit.col, new_exit.col, [](int col, int row) { return Cell{row, col}; }, awake);
}

}  // namespace gridstep::maze
