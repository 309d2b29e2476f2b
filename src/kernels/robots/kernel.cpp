// The folding bitboard: O(R × C / 64 + R + C + moves).
//
// In one turn the three rows around the player's new place fold into one, and so do the three
// columns; all else slides inwards rigidly. So the start board is never changed. We keep only the
// player's own row and column, and for each axis the next unfolded line on either side. The turn
// loses if the 3×3 block that folds onto the player holds a robot. Otherwise a robot is left where
// exactly one of three lines had one. A line is folded at most once, a word at a time; for columns,
// from a transposed copy that is made as far as the game gets.
#include "kernels/robots/kernel.hpp"

#include <array>
#include <vector>

namespace gridstep::robots {
namespace {

/// The two lines that fold into the player's in one turn. Those off the board are empty.
using LinePair = std::array<int, 2>;

/// One axis: the lines of the start board that now lie next to the player's.
struct Gap {
  int size;
  int before;
  int after;

  bool has(int line) const { return line >= 0 && line < size; }

  LinePair next(int step) const {
    if (step == 0) return {before, after};
    return step < 0 ? LinePair{before - 1, before} : LinePair{after, after + 1};
  }

  void advance(int step) {
    before -= 1 - step;
    after += 1 + step;
  }
};

void transpose(std::array<Word, word_bits>& tile) {
  Word mask = 0x00000000FFFFFFFFU;
#pragma GCC unroll 6
  for (std::size_t half = 32; half > 0; half /= 2, mask ^= mask << half) {
    for (std::size_t block = 0; block < word_bits; block += 2 * half) {
      for (std::size_t row = block; row < block + half; ++row) {
        const Word swapped = (tile[row] >> half ^ tile[row + half]) & mask;
        tile[row] ^= swapped << half;
        tile[row + half] ^= swapped;
      }
    }
  }
}

/// The board column by column, filled in strips of 64 on first use.
class Columns {
 public:
  explicit Columns(const Board& board)
      : board_(board),
        bits_(flat_index({board.rows, 0}, board.cols)),
        filled_(static_cast<std::size_t>(board.cols) / word_bits + 1) {}

  const Bits& bits() const { return bits_; }

  void need(int col) {
    const std::size_t strip = static_cast<std::size_t>(col) / word_bits;
    if (col < 0 || col >= board_.cols || filled_.test(strip)) return;
    filled_.set(strip);
    for (int row = 0; row < board_.rows; row += 64) fill_tile({row, col / 64 * 64});
  }

 private:
  void fill_tile(Cell corner) {
    const int rows = std::min(64, board_.rows - corner.row);
    const int cols = std::min(64, board_.cols - corner.col);
    std::array<Word, word_bits> tile{};
    Word any = 0;
    for (int row = 0; row < rows; ++row) {
      tile[row] =
          board_.robots.word_at(flat_index(corner + Cell{row, 0}, board_.cols)) & low_bits(cols);
      any |= tile[row];
    }
    if (any == 0) return;
    transpose(tile);
    for (int col = 0; col < cols; ++col) {
      bits_.set_word(flat_index({corner.col + col, corner.row}, board_.rows), tile[col]);
    }
  }

  const Board& board_;
  Bits bits_;
  Bits filled_;
};

/// Folds two `lines` of `grid`, each `length` long, into `own`.
void fold(Bits& own, const Bits& grid, int length, const Gap& gap, LinePair lines) {
  if (!gap.has(lines[0]) && !gap.has(lines[1])) return;
  const auto word_of = [&](int line, int at) {
    return gap.has(line) ? grid.word_at(flat_index({line, at}, length)) : 0;
  };
  Word* word = own.words();
  for (int at = 0; at < length; at += 64, ++word) {
    const Word a = word_of(lines[0], at);
    const Word b = word_of(lines[1], at);
    *word = (*word ^ a ^ b) & ~(a & b);
  }
}

class FoldingBoard {
 public:
  explicit FoldingBoard(const Board& start)
      : start_(start),
        columns_(start),
        player_(start.player),
        rows_{start.rows, player_.row - 1, player_.row + 1},
        cols_{start.cols, player_.col - 1, player_.col + 1},
        own_row_(start.cols),
        own_col_(start.rows) {
    columns_.need(player_.col);
    own_row_.set_range(0, start.robots, flat_index({player_.row, 0}, start.cols), start.cols);
    own_col_.set_range(0, columns_.bits(), flat_index({player_.col, 0}, start.rows), start.rows);
  }

  bool is_deadly(Cell step) const {
    bool deadly = false;
    for (const int col : cols_.next(step.col)) deadly |= cols_.has(col) && own_row_.test(col);
    for (const int row : rows_.next(step.row)) {
      if (!rows_.has(row)) continue;
      deadly |= own_col_.test(row);
      for (const int col : cols_.next(step.col)) {
        deadly |= cols_.has(col) && start_.robots.test(flat_index({row, col}, start_.cols));
      }
    }
    return deadly;
  }

  void play(Cell step) {
    for (const int col : cols_.next(step.col)) columns_.need(col);
    fold(own_row_, start_.robots, start_.cols, rows_, rows_.next(step.row));
    fold(own_col_, columns_.bits(), start_.rows, cols_, cols_.next(step.col));
    rows_.advance(step.row);
    cols_.advance(step.col);
    player_ = player_ + step;
  }

  /// Where everything now stands.
  Board laid_out() const {
    Board board(start_.rows, start_.cols);
    board.player = player_;
    copy_row(board, player_.row, own_row_, 0);
    const auto place_row = [&](int row, int source) {
      copy_row(board, row, start_.robots, flat_index({source, 0}, start_.cols));
      board.robots.set(flat_index({row, player_.col}, board.cols), own_col_.test(source));
    };
    for (int row = 0; row <= rows_.before; ++row) {
      place_row(player_.row - 1 - rows_.before + row, row);
    }
    for (int row = rows_.after; row < start_.rows; ++row) {
      place_row(player_.row + 1 - rows_.after + row, row);
    }
    return board;
  }

 private:
  /// Copies the unfolded columns of a row to either side of the player's column.
  void copy_row(Board& board, int row, const Bits& source, std::size_t first) const {
    const std::size_t middle = flat_index({row, player_.col}, board.cols);
    const auto on_left = static_cast<std::size_t>(std::max(0, cols_.before + 1));
    const auto on_right = static_cast<std::size_t>(std::max(0, board.cols - cols_.after));
    board.robots.set_range(middle - on_left, source, first, on_left);
    board.robots.set_range(middle + 1, source, first + cols_.after, on_right);
  }

  const Board& start_;
  Columns columns_;
  Cell player_;
  Gap rows_;
  Gap cols_;
  Bits own_row_;  // Indexed like the start board; bits of folded lines mean nothing.
  Bits own_col_;
};

}  // namespace

PackedState run_kernel(const Board& start, std::string_view moves) {
  FoldingBoard board(start);
  int made = 0;
  for (const char key : moves) {
    const Cell step = key_offset(key);
    ++made;
    if (board.is_deadly(step)) {
      PackedState state{made, true, board.laid_out()};
      state.board.player = state.board.player + step;
      return state;
    }
    board.play(step);
  }
  return {made, false, board.laid_out()};
}

State unpack(const PackedState& state) {
  return {state.moves_made, state.lost, state.board.player, robots_on(state.board)};
}

}  // namespace gridstep::robots
