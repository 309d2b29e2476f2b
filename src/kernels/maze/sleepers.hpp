#pragma once

#include <vector>

#include "kernels/maze/crowd.hpp"
#include "kernels/maze/wall_grid.hpp"
#include "kernels/memory/bits.hpp"

namespace gridstep::maze {

/// The runners who are stuck. Such a runner can move again only when a rotation changes the walls
/// beside it, or when the exit crosses its row or column towards a neighbour that is open.
///
/// How many sleep on a cell is kept in the spare half of its byte of the walls, which has just been
/// read: an array of counts would cost a cache miss for each. So wake them before the cell turns.
class Sleepers {
 public:
  explicit Sleepers(WallGrid& walls);

  bool empty() const { return runners_ == 0; }
  /// A cell for each runner.
  std::vector<Cell> all() const;
  /// Merges each with any group that sleeps on its cell.
  void add(const Groups& groups);

  /// The Chebyshev distance to the nearest one, or `bound` if none is nearer.
  int nearest(Cell to, int bound) const;

  void wake_within(Rect area, Groups& awake);
  /// Wakes those for whom the exit's move opens a way.
  void wake_passed(Cell old_exit, Cell new_exit, Groups& awake);

 private:
  /// For the rows, or the columns: who could step to the line before, and who to the one after.
  /// A bit may outlive its sleeper, which at worst wakes the next one needlessly.
  struct Lines {
    explicit Lines(int size);

    std::vector<int> runners;
    Bits open_before;
    Bits open_after;
  };

  template <typename Visit>
  void for_each_within(Rect area, Visit visit) const;
  template <typename ToCell>
  void rouse_lines(Lines& lines, int from, int to, ToCell to_cell, Groups& awake);
  int count_at(Cell cell) const;
  void set_count(Cell cell, int count);
  void rouse(Cell cell, Groups& awake);
  void hand_over_counts(std::size_t first, Groups& awake);

  WallGrid& walls_;
  int size_;
  int runners_ = 0;
  ZeroedArray<int> large_counts_;
  Bits asleep_;
  Lines rows_;
  Lines cols_;
};

}  // namespace gridstep::maze
