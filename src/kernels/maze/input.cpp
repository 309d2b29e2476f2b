#include "kernels/maze/input.hpp"

namespace gridstep::maze {

PackedInput pack(const Input& input) {
  PackedInput packed{input.seconds, WallGrid(input.size), input.runners, input.exit};
  for (int row = 0; row < input.size; ++row) {
    std::copy_n(&wall_at(input, {row, 0}), input.size, packed.walls.at({row, 0}));
  }
  return packed;
}

Input unpack(const PackedInput& input) {
  const int size = input.walls.size();
  Input plain{size, input.seconds, {}, input.runners, input.exit};
  for (int row = 0; row < size; ++row) {
    plain.walls.insert(plain.walls.end(), input.walls.at({row, 0}), input.walls.at({row, size}));
  }
  return plain;
}

bool is_legal(const Input& input) {
  const Limits limits = engine_limits;
  if (input.size < limits.min_size || input.size > limits.max_size) return false;
  const Rect maze = whole_grid(input.size, input.size);
  const auto is_empty = [&](Cell cell) { return maze.contains(cell) && wall_at(input, cell) == 0; };
  return input.seconds >= 1 && input.seconds <= limits.seconds && !input.runners.empty() &&
         std::ssize(input.runners) <= limits.runners && std::ssize(input.walls) == maze.area() &&
         std::ranges::max(input.walls) <= max_strength && is_empty(input.exit) &&
         std::ranges::all_of(input.runners,
                             [&](Cell cell) { return is_empty(cell) && cell != input.exit; });
}

std::string answer_text(const Result& result) {
  return std::to_string(result.steps) + "\n" + std::to_string(result.exit.row + 1) + " " +
         std::to_string(result.exit.col + 1) + "\n";
}

}  // namespace gridstep::maze
