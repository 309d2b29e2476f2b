#include "kernels/maze/input.hpp"

#include "core/preamble.hpp"
#include "kernels/maze/messages.hpp"

namespace gridstep::maze {
namespace {

/// Reads all of a row but its last cell, if single spaces or single tabs part them.
int read_clean_row(Scanner& scanner, int size, std::uint8_t* row, const VectorOps& ops) {
  const auto count = static_cast<std::size_t>(size - 1);
  static_assert(2 * engine_limits.max_size <= int{Scanner::max_lookahead});
  const std::string_view text = scanner.ahead(2 * count);
  if (text.size() < 2 * count) return 0;
  if (!ops.read_spaced_digits(text.data(), count, text[1] == '\t' ? '\t' : ' ', row)) return 0;
  scanner.advance(2 * count);
  return size - 1;
}

void read_walls(Scanner& scanner, WallGrid& walls, const VectorOps& ops) {
  const int size = walls.size();
  for (int row = 0; row < size; ++row) {
    std::uint8_t* const cells = walls.at({row, 0});
    for (int col = read_clean_row(scanner, size, cells, ops); col < size; ++col) {
      scanner.skip_spaces();
      if (scanner.at_line_end()) scanner.expected(say::a_strength(col + 1, size, row + 1));
      cells[col] = static_cast<std::uint8_t>(scanner.number({say::strength, 0, max_strength}));
    }
    scanner.end_line(say::a_row);
  }
}

Cell read_cell(Scanner& scanner, const Phrase& row_name, const Phrase& col_name, int size) {
  const int row = scanner.number({row_name, 1, size});
  return {row - 1, scanner.number({col_name, 1, size}) - 1};
}

/// Where each runner was written, since the exit that rules one out comes last. Most are right
/// below the one before, and take no room.
class RunnerPositions {
 public:
  void add(std::int64_t index, Position position) {
    if (runs_.empty() || position != runs_.back().of(index)) runs_.push_back({index, position});
  }

  Position operator[](std::int64_t index) const {
    return std::prev(std::ranges::upper_bound(runs_, index, {}, &Run::first))->of(index);
  }

 private:
  struct Run {
    std::int64_t first;
    Position start;

    Position of(std::int64_t index) const { return {start.line + index - first, start.column}; }
  };

  std::vector<Run> runs_;
};

RunnerPositions read_runners(Scanner& scanner, int count, PackedInput& input) {
  RunnerPositions positions;
  input.runners.reserve(count);
  for (int at = 0; at < count; ++at) {
    positions.add(at, scanner.position());
    input.runners.push_back(
        read_cell(scanner, say::runner_row, say::runner_column, input.walls.size()));
    scanner.end_line(say::a_position);
  }
  // In a loop of its own, where the cache misses overlap.
  for (int at = 0; at < count; ++at) {
    const Cell cell = input.runners[at];
    if (const int strength = *input.walls.at(cell)) {
      throw ParseError(positions[at], say::runner_on_wall(at + 1, strength, cell_name(cell, 1)));
    }
  }
  return positions;
}

void read_exit(Scanner& scanner, const RunnerPositions& runner_positions, PackedInput& input) {
  const Position position = scanner.position();
  input.exit = read_cell(scanner, say::exit_row, say::exit_column, input.walls.size());
  if (const int strength = *input.walls.at(input.exit)) {
    throw ParseError(position, say::exit_on_wall(strength, cell_name(input.exit, 1)));
  }
  const auto index = std::ranges::find(input.runners, input.exit) - input.runners.begin();
  if (index < std::ssize(input.runners)) {
    throw ParseError(runner_positions[index],
                     say::runner_on_exit(index + 1, cell_name(input.exit, 1)));
  }
}

}  // namespace

PackedInput read_input(Scanner& scanner, const VectorOps& ops) {
  const Limits limits = engine_limits;
  skip_preamble(scanner, {.header_numbers = 3});
  const int size = scanner.number({say::maze_size, limits.min_size, limits.max_size});
  const int runners = scanner.number({say::runner_count, 1, limits.runners});
  const int seconds = scanner.number({say::second_count, 1, limits.seconds});
  scanner.end_line(say::header);

  PackedInput input{seconds, WallGrid(size), {}, {}};
  read_walls(scanner, input.walls, ops);
  read_exit(scanner, read_runners(scanner, runners, input), input);
  scanner.end_input(say::the_exit);
  return input;
}

}  // namespace gridstep::maze
