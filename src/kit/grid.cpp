#include "kit/grid.hpp"

#include "kit/messages.hpp"

namespace gridstep {

const Phrase& direction_name(Cell step) {
  return say::directions.at(flat_index(step + Cell{1, 1}, 3));
}

std::vector<Cell> cells_of(Rect rect) {
  std::vector<Cell> cells;
  for (int row = rect.top; row <= rect.bottom; ++row) {
    for (int col = rect.left; col <= rect.right; ++col) cells.push_back({row, col});
  }
  return cells;
}

std::vector<Cell> spiral(int side) {
  std::vector<Cell> steps;
  for (int leg = 0; leg < 2 * side - 1; ++leg)
    steps.insert(steps.end(), std::min(leg / 2 + 1, side - 1), toward::clockwise.at(leg % 4));
  return steps;
}

Cell wrapped_around(Cell cell, Rect board) {
  const auto wrap = [](int place, int size) { return (place % size + size) % size; };
  return {wrap(cell.row, board.height()), wrap(cell.col, board.width())};
}

// A breadth-first search that tries the directions in order reaches each cell first by the way
// whose steps come earliest.
Ways::Ways(Rect board, Cell from, std::span<const Cell> directions, const Move& move)
    : steps_(board, -1), came_from_(board), reached_{from} {
  steps_[from] = 0;
  for (std::size_t next = 0; next < reached_.size(); ++next) {
    const Cell at = reached_[next];
    for (const Cell direction : directions) {
      const Cell neighbour = move(at, direction);
      if (reaches(neighbour)) continue;
      steps_[neighbour] = steps_[at] + 1;
      came_from_[neighbour] = at;
      reached_.push_back(neighbour);
    }
  }
}

Ways Ways::over(Rect board, Cell from, std::span<const Cell> directions,
                const std::function<bool(Cell)>& is_open) {
  return {board, from, directions, [&](Cell at, Cell step) {
            return board.contains(at + step) && is_open(at + step) ? at + step : at;
          }};
}

std::vector<Cell> Ways::path_to(Cell cell) const {
  std::vector<Cell> path;
  for (; steps_[cell] > 0; cell = came_from_[cell]) path.push_back(cell);
  return {path.rbegin(), path.rend()};
}

}  // namespace gridstep
