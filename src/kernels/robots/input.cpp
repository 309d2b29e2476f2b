#include "kernels/robots/input.hpp"

#include <array>
#include <cstring>

namespace gridstep::robots {
namespace {

/// The eight characters for each byte of a board.
constexpr auto eight_cells = [] {
  std::array<Word, 256> table{};
  for (std::size_t bits = 0; bits < table.size(); ++bits) {
    for (std::size_t cell = 0; cell < 8; ++cell) {
      table[bits] |= static_cast<Word>((bits >> cell & 1U) != 0 ? 'R' : '.') << 8 * cell;
    }
  }
  return table;
}();

/// Always writes 64 characters.
void spell_cells(Word bits, char* text) {
  for (std::size_t at = 0; at < word_bits; at += 8) {
    std::memcpy(text + at, &eight_cells[bits >> at & 0xFFU], 8);
  }
}

}  // namespace

Board pack(int rows, int cols, Cell player, const std::vector<Cell>& robots) {
  Board board(rows, cols);
  board.player = player;
  for (const Cell robot : robots) board.robots.set(flat_index(robot, cols));
  return board;
}

std::vector<Cell> robots_on(const Board& board) {
  std::vector<Cell> robots;
  board.robots.for_each_set(0, flat_index({board.rows, 0}, board.cols),
                            [&](std::size_t at) { robots.push_back(cell_at(at, board.cols)); });
  return robots;
}

Input unpack(const PackedInput& input) {
  const Board& board = input.board;
  return {board.rows, board.cols, board.player, robots_on(board), input.moves};
}

bool is_legal(const Input& input) {
  const Limits limits = engine_limits;
  if (std::min(input.rows, input.cols) < 1 || std::max(input.rows, input.cols) > limits.side) {
    return false;
  }
  const Rect board = whole_grid(input.rows, input.cols);
  if (board.area() > limits.cells || !board.contains(input.player)) return false;
  if (input.moves.empty() || std::ssize(input.moves) > limits.moves) return false;
  Bits taken = pack(input.rows, input.cols, {}, {input.player}).robots;
  for (const Cell robot : input.robots) {
    if (!board.contains(robot) || taken.test(flat_index(robot, input.cols))) return false;
    taken.set(flat_index(robot, input.cols));
  }
  Cell player = input.player;
  return std::ranges::all_of(input.moves, [&](char key) {
    player = player + key_offset(key);
    return is_key(key) && board.contains(player);
  });
}

void write_board(const Board& board, const Sink& sink) {
  constexpr std::size_t piece_size = std::size_t{1} << 16;
  ZeroedArray<char> piece(piece_size + 2 * word_bits);
  const auto cols = static_cast<std::size_t>(board.cols);
  const std::size_t player = flat_index(board.player, board.cols);
  std::size_t used = 0;
  for (std::size_t row = 0; row < flat_index({board.rows, 0}, board.cols); row += cols) {
    for (std::size_t at = row; at < row + cols; at += word_bits) {
      if (used >= piece_size) sink({piece.data(), std::exchange(used, 0)});
      const std::size_t count = std::min(word_bits, row + cols - at);
      spell_cells(board.robots.word_at(at), &piece[used]);
      if (player - at < count) piece[used + player - at] = 'I';
      used += count;
    }
    piece[used++] = '\n';
  }
  sink({piece.data(), used});
}

std::string loss_text(int move) { return "kraj " + std::to_string(move) + "\n"; }

std::string board_text(const Board& board) {
  std::string text;
  write_board(board, [&text](std::string_view piece) { text += piece; });
  return text;
}

std::string to_text(const Input& input) {
  return std::to_string(input.rows) + " " + std::to_string(input.cols) + "\n" +
         board_text(pack(input.rows, input.cols, input.player, input.robots)) + input.moves + "\n";
}

}  // namespace gridstep::robots
