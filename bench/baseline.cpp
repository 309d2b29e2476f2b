// The yardstick: each problem solved the way a strong contestant would, with flat arrays, one bulk
// read and no input checks. It shares no code with gridstep. Usage: baseline PROBLEM FILE
#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <tuple>
#include <vector>

namespace {

struct Cell {
  int row, col;
};

struct Reader {
  explicit Reader(const char* path) {
    std::FILE* const file = std::fopen(path, "rb");
    if (file == nullptr || std::fseek(file, 0, SEEK_END) != 0) std::exit(2);
    text.resize(std::max(0L, std::ftell(file)));
    if (std::fseek(file, 0, SEEK_SET) != 0 ||
        std::fread(text.data(), 1, text.size(), file) != text.size()) {
      std::exit(2);
    }
    std::fclose(file);
    at = text.c_str();
  }

  /// The next run of digits, or -1 at the end of the file.
  int number() {
    while (*at != 0 && (*at < '0' || *at > '9')) ++at;
    if (*at == 0) return -1;
    int value = 0;
    while (*at >= '0' && *at <= '9') value = value * 10 + (*at++ - '0');
    return value;
  }

  std::string text;
  const char* at;
};

int sign(int value) { return static_cast<int>(value > 0) - static_cast<int>(value < 0); }

struct Grid {
  Grid(int rows, int its_cols, std::uint8_t value = 0)
      : cols(its_cols), cells(rows * cols, value) {}
  std::uint8_t& operator[](Cell cell) { return cells[cell.row * cols + cell.col]; }

  std::size_t cols;
  std::vector<std::uint8_t> cells;
};

/// Every robot moves; a byte grid counts arrivals. Says whether the player lives.
bool chase(std::vector<Cell>& alive, Cell player, Grid& grid) {
  // In locals, since a store of a byte could otherwise change them.
  const auto count = [cells = grid.cells.data(), cols = grid.cols](Cell cell) -> std::uint8_t& {
    return cells[cell.row * cols + cell.col];
  };
  if (count(player) != 0) return false;
  for (Cell& robot : alive) {
    --count(robot);
    robot.row += sign(player.row - robot.row);
    robot.col += sign(player.col - robot.col);
    ++count(robot);
  }
  if (count(player) != 0) return false;
  Cell* kept = alive.data();
  for (const Cell robot : alive) {
    if (count(robot) == 1) {
      *kept++ = robot;
    } else {
      count(robot) = 0;
    }
  }
  alive.resize(kept - alive.data());
  return true;
}

void robots(Reader& in) {
  const int rows = in.number();
  const int cols = in.number();
  std::vector<Cell> alive;
  Grid count(rows, cols);
  Cell player{};
  for (int row = 0; row < rows; ++row) {
    ++in.at;
    for (int col = 0; col < cols; ++col, ++in.at) {
      if (*in.at == 'I') player = {row, col};
      if (*in.at == 'R') count[alive.emplace_back(Cell{row, col})] = 1;
    }
  }
  for (int turn = 1; in.at[turn] >= '1'; ++turn) {
    player.row += 1 - (in.at[turn] - '1') / 3;
    player.col += (in.at[turn] - '1') % 3 - 1;
    if (!chase(alive, player, count)) return void(std::printf("kraj %d\n", turn));
  }
  Grid board(rows, cols + 1, '.');
  for (int row = 0; row < rows; ++row) board[{row, cols}] = '\n';
  for (const Cell robot : alive) board[robot] = 'R';
  board[player] = 'I';
  std::fwrite(board.cells.data(), 1, board.cells.size(), stdout);
}

/// Its side less one, its top and its left.
using Square = std::tuple<int, int, int>;

/// Every runner is tried. Gives the square to turn.
Square walk(std::vector<Cell>& runners, Cell exit, Grid& wall, std::int64_t& walked) {
  Cell* kept = runners.data();
  Square best{wall.cols, 0, 0};
  for (Cell runner : runners) {
    const int down = sign(exit.row - runner.row);
    const int right = sign(exit.col - runner.col);
    if (down != 0 && wall[{runner.row + down, runner.col}] == 0) {
      runner.row += down;
      ++walked;
    } else if (right != 0 && wall[{runner.row, runner.col + right}] == 0) {
      runner.col += right;
      ++walked;
    }
    const int span = std::max(std::abs(exit.row - runner.row), std::abs(exit.col - runner.col));
    if (span == 0) continue;
    *kept++ = runner;
    if (span > std::get<0>(best)) continue;
    best = std::min(best, {span, std::max(0, std::max(exit.row, runner.row) - span),
                           std::max(0, std::max(exit.col, runner.col) - span)});
  }
  runners.resize(kept - runners.data());
  return best;
}

/// Cell by cell.
void turn_walls(std::uint8_t* corner, std::size_t stride, std::size_t side, std::uint8_t* scratch) {
  for (std::size_t row = 0; row < side; ++row) {
    for (std::size_t col = 0; col < side; ++col) {
      const std::uint8_t strength = corner[(side - 1 - col) * stride + row];
      scratch[row * side + col] = strength - static_cast<int>(strength > 0);
    }
  }
  for (std::size_t row = 0; row < side; ++row) {
    std::copy_n(scratch + row * side, side, corner + row * stride);
  }
}

void maze(Reader& in) {
  const int size = in.number();
  std::vector<Cell> runners(in.number());
  const int turns = in.number();
  Grid wall(size, size);
  Grid scratch(size, size);
  for (std::uint8_t& cell : wall.cells) cell = in.number();
  for (Cell& runner : runners) runner = {in.number() - 1, in.number() - 1};
  Cell exit{in.number() - 1, in.number() - 1};
  std::int64_t walked = 0;
  for (int turn = 0; turn < turns; ++turn) {
    const auto [span, top, left] = walk(runners, exit, wall, walked);
    if (runners.empty()) break;
    turn_walls(&wall[{top, left}], size, span + 1, scratch.cells.data());
    const auto rotate = [=](Cell& cell) {
      const int row = cell.row - top;
      const int col = cell.col - left;
      if (row >= 0 && row <= span && col >= 0 && col <= span) cell = {top + col, left + span - row};
    };
    for (Cell& runner : runners) rotate(runner);
    rotate(exit);
  }
  std::printf("%s\n%d %d\n", std::to_string(walked).c_str(), exit.row + 1, exit.col + 1);
}

/// The target is pulled back through the queries, one interval for each axis.
void ball(Reader& in) {
  using Pair = std::array<std::int64_t, 2>;
  const Pair last{in.number() - 1, in.number() - 1};
  Pair low{in.number(), in.number()};
  Pair high = low;
  std::vector<std::pair<int, int>> queries;
  for (int command = in.number(); command >= 0; command = in.number()) {
    queries.emplace_back(command, in.number());
  }
  for (std::size_t left = queries.size(); left > 0; --left) {
    const auto [command, distance] = queries[left - 1];
    const int axis = command < 2 ? 1 : 0;
    const std::int64_t back = command % 2 == 0 ? distance : -distance;
    if (back < 0 || low[axis] > 0) low[axis] = std::max<std::int64_t>(0, low[axis] + back);
    if (back > 0 || high[axis] < last[axis]) high[axis] = std::min(last[axis], high[axis] + back);
    if (low[axis] > high[axis]) return void(std::puts("0"));
  }
  std::puts(std::to_string((high[0] - low[0] + 1) * (high[1] - low[1] + 1)).c_str());
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 3) {
    std::fputs("usage: baseline robots|maze|ball FILE\n", stderr);
    return 2;
  }
  Reader in(argv[2]);
  const std::string problem = argv[1];
  if (problem == "robots") robots(in);
  if (problem == "maze") maze(in);
  if (problem == "ball") ball(in);
}
