// Writes one benchmark input to standard output. Usage: workloads NAME [SEED]
#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <functional>
#include <map>
#include <random>
#include <string>
#include <vector>

#include <utility>
#include "core/geometry.hpp"

namespace {

using gridstep::Cell;
using gridstep::flat_index;
using gridstep::sign;

std::mt19937_64 engine;
int below(std::size_t bound) { return static_cast<int>(engine() % bound); }

struct Robot {
  Cell at;
  std::size_t home;
};

/// One turn. A robot that reaches the player has met no other, so erasing it from the start changes
/// nothing earlier. That turns any board and any walk into a game that lasts.
void chase(std::vector<Robot>& alive, Cell player, int cols, std::string& board) {
  static std::vector<std::uint8_t> arrivals(board.size());
  for (Robot& robot : alive) {
    robot.at = robot.at + Cell{sign(player.row - robot.at.row), sign(player.col - robot.at.col)};
    ++arrivals[flat_index(robot.at, cols)];
  }
  std::erase_if(alive, [&](const Robot& robot) {
    if (robot.at == player) board[robot.home] = '.';
    return std::exchange(arrivals[flat_index(robot.at, cols)], 0) != 1 || robot.at == player;
  });
}

void robots(int rows, int cols, int percent, std::size_t turns) {
  std::vector<Robot> alive;
  std::string board(flat_index({rows, 0}, cols), '.');
  Cell player{rows / 2, cols / 2};
  for (std::size_t cell = 0; cell < board.size(); ++cell) {
    if (cell == flat_index(player, cols)) {
      board[cell] = 'I';
    } else if (below(100) < percent) {
      board[cell] = 'R';
      alive.push_back({gridstep::cell_at(cell, cols), cell});
    }
  }
  std::string moves;
  while (moves.size() < turns) {
    const int key = below(9);
    const Cell next = player + Cell{1 - key / 3, key % 3 - 1};
    if (!gridstep::whole_grid(rows, cols).contains(next)) continue;
    moves += static_cast<char>('1' + key);
    player = next;
    chase(alive, player, cols, board);
  }
  std::printf("%d %d\n", rows, cols);
  for (int row = 0; row < rows; ++row)
    std::printf("%.*s\n", cols, &board[flat_index({row, 0}, cols)]);
  std::puts(moves.c_str());
}

void maze(int side, int percent, int runners, int turns) {
  std::printf("%d %d %d\n", side, runners, turns);
  std::vector<int> open;
  for (int row = 0; row < side; ++row) {
    std::string line;
    for (int col = 0; col < side; ++col) {
      const int strength = below(100) < percent ? 1 + below(9) : 0;
      if (strength == 0) open.push_back(row * side + col);
      line += {static_cast<char>('0' + strength), col + 1 < side ? ' ' : '\n'};
    }
    std::fputs(line.c_str(), stdout);
  }
  const auto print = [side](int cell) { std::printf("%d %d\n", cell / side + 1, cell % side + 1); };
  if (runners == 1) {
    // A fixed way from the exit, so that every seed gives the same amount of work.
    print(*std::ranges::lower_bound(open, (side + 1) * (side * 2 / 5)));
  } else {
    std::swap(open[below(open.size())], open.back());
    for (int runner = 0; runner < runners; ++runner) print(open[below(open.size() - 1)]);
  }
  print(open.back());
}

/// The target is where one real start ends, so the answer is never zero.
void ball(int queries) {
  constexpr int side = 1'000'000'000;
  Cell at{below(side), below(side)};
  std::string list;
  for (int query = 0; query < queries; ++query) {
    std::size_t scale = 10;
    for (int digits = below(6); digits > 0; --digits) scale *= 10;
    const int command = below(4);
    const int distance = 1 + below(scale);
    int& axis = command < 2 ? at.col : at.row;
    axis = std::clamp(axis + (command % 2 == 0 ? -distance : distance), 0, side - 1);
    list +=
        (query == 0 ? "[" : ",[") + std::to_string(command) + "," + std::to_string(distance) + "]";
  }
  std::printf("%d, %d, %d, %d, [%s]\n", side, side, at.row, at.col, list.c_str());
}

}  // namespace

int main(int argc, char** argv) {
  const std::map<std::string, std::function<void()>> workloads{
      {"robots-judge", [] { robots(100, 100, 30, 30); }},
      {"robots-dense", [] { robots(2000, 2000, 30, 700); }},
      {"robots-sparse", [] { robots(5000, 5000, 1, 2000); }},
      {"maze-judge", [] { maze(10, 60, 10, 100); }},
      {"maze-crowd", [] { maze(1000, 35, 100'000, 3000); }},
      {"maze-spin", [] { maze(2000, 60, 1, 1500); }},
      {"ball-judge", [] { ball(200'000); }},
      {"ball-long", [] { ball(20'000'000); }},
      // Shapes that could be traps.
      {"robots-row", [] { robots(1, 10'000'000, 0, 10'000'000); }},
      {"robots-column", [] { robots(10'000'000, 1, 0, 10'000'000); }},
      {"robots-empty", [] { robots(10'000, 10'000, 0, 10'000'000); }},
      {"maze-million", [] { maze(1000, 35, 1'000'000, 3000); }},
      {"maze-wide", [] { maze(5000, 60, 5, 1'000'000); }},
      {"maze-long", [] { maze(1000, 60, 100'000, 1'000'000); }},
      {"maze-full", [] { maze(5000, 35, 1'000'000, 10'000); }},
      // Ten times the size.
      {"robots-dense-10", [] { robots(6325, 6325, 30, 700); }},
      {"maze-crowd-10", [] { maze(3162, 35, 1'000'000, 3000); }},
      {"ball-judge-10", [] { ball(2'000'000); }}};
  const auto chosen = workloads.find(argc > 1 ? argv[1] : "");
  if (chosen == workloads.end()) {
    std::fputs("usage: workloads NAME [SEED]. The names:\n", stderr);
    for (const auto& workload : workloads) std::fprintf(stderr, "  %s\n", workload.first.c_str());
    return 2;
  }
  engine.seed(argc > 2 ? std::strtoull(argv[2], nullptr, 10) : 1);
  chosen->second();
}
