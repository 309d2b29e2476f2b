#pragma once

#include <vector>

#include "kernels/maze/wall_grid.hpp"
#include "kernels/memory/bits.hpp"

namespace gridstep::maze {

/// Runners on one cell, who move as one from then on.
struct Group {
  Cell at;
  int count = 0;
};

/// The runners who are stuck. Such a runner can move again only when a rotation changes the walls
/// beside it, or when the exit crosses its row or column towards a neighbour that is open.
class Sleepers {
 public:
  explicit Sleepers(int size);

  bool empty() const { return cells_ == 0; }
  std::vector<Group> all() const;
  /// Merges it with any group that sleeps on its cell.
  void add(Group group, const WallGrid& walls);

  /// The Chebyshev distance to the nearest one, or `bound` if none is nearer.
  int nearest(Cell to, int bound) const;

  void wake_within(Rect area, std::vector<Group>& awake);
  /// Wakes those for whom the exit's move opens a way.
  void wake_passed(Cell old_exit, Cell new_exit, std::vector<Group>& awake);

 private:
  /// For the rows, or the columns: who could step to the line before, and who to the one after.
  /// A bit may outlive its sleeper, which at worst wakes the next one needlessly.
  struct Lines {
    explicit Lines(int size);

    std::vector<int> cells;
    Bits open_before;
    Bits open_after;
  };

  template <typename Visit>
  void for_each_within(Rect area, Visit visit) const;
  template <typename ToCell>
  void wake_lines(Lines& lines, int from, int to, ToCell to_cell, std::vector<Group>& awake);
  void wake(Cell cell, std::vector<Group>& awake);

  int size_;
  int cells_ = 0;
  ZeroedArray<int> counts_;
  Bits asleep_;
  Lines rows_;
  Lines cols_;
};

}  // namespace gridstep::maze
