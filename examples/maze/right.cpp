// A right solution of Maze Runner.
#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <tuple>
#include <vector>

struct Cell {
  int row, col;
};
using Walls = std::vector<std::vector<int>>;

int sign(int value) { return (value > 0) - (value < 0); }

// Gives the number of steps taken.
int step(Cell& runner, Cell goal, const Walls& walls) {
  const int down = sign(goal.row - runner.row);
  const int right = sign(goal.col - runner.col);
  if (down != 0 && walls[runner.row + down][runner.col] == 0) {
    runner.row += down;
  } else if (right != 0 && walls[runner.row][runner.col + right] == 0) {
    runner.col += right;
  } else {
    return 0;
  }
  return 1;
}

int main() {
  int size = 0, count = 0, seconds = 0;
  std::cin >> size >> count >> seconds;
  Walls walls(size + 1, std::vector<int>(size + 1));
  for (int row = 1; row <= size; ++row) {
    for (int col = 1; col <= size; ++col) std::cin >> walls[row][col];
  }
  std::vector<Cell> runners(count);
  for (Cell& runner : runners) std::cin >> runner.row >> runner.col;
  Cell goal{};
  std::cin >> goal.row >> goal.col;

  int steps = 0;
  for (; seconds > 0; --seconds) {
    std::vector<Cell> inside;
    std::tuple<int, int, int> best{size, 0, 0};
    for (Cell runner : runners) {
      steps += step(runner, goal, walls);
      const int span = std::max(std::abs(goal.row - runner.row), std::abs(goal.col - runner.col));
      if (span == 0) continue;
      inside.push_back(runner);
      best = std::min(best, {span, std::max(1, std::max(goal.row, runner.row) - span),
                             std::max(1, std::max(goal.col, runner.col) - span)});
    }
    runners = inside;
    if (runners.empty()) break;

    const int span = std::get<0>(best), top = std::get<1>(best), left = std::get<2>(best);
    const Walls before = walls;
    for (int row = 0; row <= span; ++row) {
      for (int col = 0; col <= span; ++col) {
        walls[top + col][left + span - row] = std::max(0, before[top + row][left + col] - 1);
      }
    }
    const auto turn = [&](Cell& cell) {
      const int row = cell.row - top, col = cell.col - left;
      if (row >= 0 && row <= span && col >= 0 && col <= span) cell = {top + col, left + span - row};
    };
    for (Cell& runner : runners) turn(runner);
    turn(goal);
  }
  std::cout << steps << "\n" << goal.row << " " << goal.col << "\n";
}
