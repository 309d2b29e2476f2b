#pragma once

#include <string>

#include "gridstep/maze.hpp"
#include "model/problem.hpp"
#include "problems/maze/wall_grid.hpp"

namespace gridstep::maze {

inline constexpr int max_strength = 9;

struct Limits {
  int min_size;
  int max_size;
  int runners;
  int seconds;
};

constexpr Limits limits_of(Scope scope) {
  return scope == Scope::judge ? Limits{4, 10, 10, 100} : Limits{2, 5000, 1'000'000, 1'000'000};
}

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

bool is_legal(const Input& input, Scope scope);

std::string answer_text(const Result& result);
/// In the judge's layout.
std::string to_text(const Input& input);

}  // namespace gridstep::maze
