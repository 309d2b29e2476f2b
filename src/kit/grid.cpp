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

Cell wrapped_around(Cell cell, Rect board) {
  const auto wrap = [](int place, int size) { return (place % size + size) % size; };
  return {wrap(cell.row, board.height()), wrap(cell.col, board.width())};
}

// A breadth-first search that tries the directions in order reaches each cell first by the way
// whose steps come earliest.
std::vector<Cell> shortest_path(Rect board, Cell from, Cell to, std::span<const Cell> directions,
                                const std::function<Cell(Cell at, Cell direction)>& step) {
  constexpr Cell unreached{-1, -1};
  Grid<Cell> came_from(board, unreached);
  came_from[from] = from;
  std::vector<Cell> queue{from};
  for (std::size_t next = 0; next < queue.size() && came_from[to] == unreached; ++next) {
    for (const Cell direction : directions) {
      const Cell neighbour = step(queue[next], direction);
      if (came_from[neighbour] != unreached) continue;
      came_from[neighbour] = queue[next];
      queue.push_back(neighbour);
    }
  }
  std::vector<Cell> path;
  for (Cell at = to; came_from[to] != unreached && at != from; at = came_from[at])
    path.push_back(at);
  return {path.rbegin(), path.rend()};
}

}  // namespace gridstep
