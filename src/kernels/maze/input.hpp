#pragma once

#include <string>

#include "engine/model/problem.hpp"
#include "gridstep/maze.hpp"
#include "kernels/maze/wall_grid.hpp"

namespace gridstep::maze {

inline constexpr int max_strength = 9;

struct Limits {
  int min_size;
  int max_size;
  int runners;
  int seconds;
};

inline constexpr Limits judge_limits{4, 10, 10, 100};
inline constexpr Limits engine_limits{2, 5000, 1'000'000, 1'000'000};

/// An input as the parser gives it and the kernel takes it.
struct PackedInput {
  int seconds;
  WallGrid walls;
  std::vector<Cell> runners;
  Cell exit;
};

/// The strength at `cell`, in an Input or a State.
template <typename Maze>
auto& wall_at(Maze& maze, Cell cell) {
  return maze.walls[flat_index(cell, maze.size)];
}

PackedInput pack(const Input& input);
Input unpack(const PackedInput& input);

/// Within the engine limits.
bool is_legal(const Input& input);

std::string answer_text(const Result& result);

PackedInput read_input(Scanner& scanner, const VectorOps& ops = best_vector_ops());

}  // namespace gridstep::maze
