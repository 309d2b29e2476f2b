#include "kernels/robots/input.hpp"

#include <array>

#include "core/preamble.hpp"
#include "core/unicode.hpp"
#include "kernels/robots/messages.hpp"

namespace gridstep::robots {
namespace {

bool is_board_row(std::string_view line) {
  return without_spaces(line).find_first_not_of(".RIri") == std::string::npos;
}

Board read_header(Scanner& scanner, const Limits& limits) {
  skip_preamble(scanner, {.header_numbers = 2, .is_body = is_board_row});
  const Position start = scanner.position();
  const int rows = scanner.number({say::row_count, 1, limits.side});
  const int cols = scanner.number({say::column_count, 1, limits.side});
  if (whole_grid(rows, cols).area() > limits.cells) {
    throw ParseError(start, say::too_many_cells(limits.cells, rows, cols));
  }
  scanner.end_line(say::header);
  return {rows, cols};
}

class BoardReader {
 public:
  BoardReader(Scanner& scanner, Board& board, const VectorOps& ops)
      : scanner_(scanner), board_(board), ops_(ops) {}

  void read() {
    const Position start = scanner_.position();
    for (int row = 0; row < board_.rows; ++row) {
      for (Cell at{row, 0}; at.col < board_.cols;) {
        const int run = read_clean_run(at);
        at.col += run > 0 ? run : read_cell(at);
      }
      scanner_.end_line(say::a_row);
    }
    if (!has_player_) throw ParseError(start, say::no_player);
  }

 private:
  int read_clean_run(Cell at) {
    const std::string_view text = scanner_.ahead().substr(
        0, std::min(words_.size() * word_bits, static_cast<std::size_t>(board_.cols - at.col)));
    const std::size_t run = ops_.pack_run(text.data(), text.size(), 'R', '.', words_.data());
    const std::size_t first = flat_index(at, board_.cols);
    for (std::size_t done = 0; done < run; done += word_bits) {
      board_.robots.set_word(first + done, words_[done / word_bits]);
    }
    scanner_.advance(run);
    return static_cast<int>(run);
  }

  int read_cell(Cell at) {
    scanner_.skip_spaces();
    switch (scanner_.peek()) {
      case '.': break;
      case 'R':
      case 'r': board_.robots.set(flat_index(at, board_.cols)); break;
      case 'I':
      case 'i': place_player(at); break;
      default: scanner_.expected(say::a_cell(at.col + 1, board_.cols, at.row + 1, board_.rows));
    }
    scanner_.advance(1);
    return 1;
  }

  void place_player(Cell at) {
    if (has_player_) {
      throw ParseError(scanner_.position(), say::second_player(cell_name(board_.player, 1)));
    }
    has_player_ = true;
    board_.player = at;
  }

  Scanner& scanner_;
  Board& board_;
  const VectorOps& ops_;
  bool has_player_ = false;
  std::array<Word, 128> words_{};
};

std::string read_moves(Scanner& scanner, const Board& board, int most) {
  const Rect inside = whole_grid(board.rows, board.cols);
  Cell player = board.player;
  std::string moves;
  while (moves.empty() || (!scanner.at_line_end() && scanner.peek() != '`')) {
    const std::string_view text = scanner.ahead();
    const std::size_t room = std::min(text.size(), static_cast<std::size_t>(most) - moves.size());
    std::size_t run = 0;
    for (; run < room && is_key(text[run]); ++run) {
      const Cell next = player + key_offset(text[run]);
      if (!inside.contains(next)) break;
      player = next;
    }
    if (run == 0) {
      if (text.empty() || !is_key(text[0])) scanner.expected(say::a_move);
      if (room == 0) throw ParseError(scanner.position(), say::too_many_moves(most));
      throw ParseError(scanner.position(), say::move_off_board(moves.size() + 1, text.substr(0, 1),
                                                               cell_name(player, 1)));
    }
    moves += text.substr(0, run);
    scanner.advance(run);
    scanner.skip_spaces();
  }
  return moves;
}

}  // namespace

PackedInput read_input(Scanner& scanner, const VectorOps& ops) {
  const Limits limits = engine_limits;
  Board board = read_header(scanner, limits);
  BoardReader(scanner, board, ops).read();
  std::string moves = read_moves(scanner, board, limits.moves);
  scanner.end_input(say::the_moves);
  return {std::move(board), std::move(moves)};
}

Input read_board_to_play(Scanner& scanner) {
  const Limits limits = judge_limits;
  PackedInput input{read_header(scanner, limits), ""};
  BoardReader(scanner, input.board, best_vector_ops()).read();
  if (scanner.peek() >= 0 && scanner.peek() != '`')
    input.moves = read_moves(scanner, input.board, limits.moves);
  scanner.end_input(say::the_moves);
  return unpack(input);
}

}  // namespace gridstep::robots
