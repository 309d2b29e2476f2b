#pragma once

#include <string>

#include "core/geometry.hpp"
#include "engine/model/problem.hpp"
#include "gridstep/robots.hpp"
#include "kernels/memory/bits.hpp"
#include "kernels/simd/vector_ops.hpp"

namespace gridstep::robots {

struct Limits {
  int side;
  int cells;
  int moves;
};

inline constexpr Limits judge_limits{100, 10'000, 100};
inline constexpr Limits engine_limits{100'000'000, 100'000'000, 10'000'000};

constexpr bool is_key(char key) { return key >= '1' && key <= '9'; }
constexpr Cell key_offset(char key) { return {1 - (key - '1') / 3, (key - '1') % 3 - 1}; }

/// A bit for each cell, row by row.
struct Board {
  Board(int row_count, int col_count)
      : rows(row_count), cols(col_count), robots(flat_index({rows, 0}, cols)) {}

  int rows;
  int cols;
  Cell player;
  Bits robots;
};

/// An input as the parser gives it and the kernel takes it.
struct PackedInput {
  Board board;
  std::string moves;
};

Board pack(int rows, int cols, Cell player, const std::vector<Cell>& robots);
/// In reading order.
std::vector<Cell> robots_on(const Board& board);
Input unpack(const PackedInput& input);

/// Within the engine limits.
bool is_legal(const Input& input);

void write_board(const Board& board, const Sink& sink);
std::string loss_text(int move);
std::string board_text(const Board& board);
/// In the judge's layout.
std::string to_text(const Input& input);

PackedInput read_input(Scanner& scanner, const VectorOps& ops = best_vector_ops());

/// An input within the judge's limits, whose moves may be left out.
Input read_board_to_play(Scanner& scanner);

}  // namespace gridstep::robots
