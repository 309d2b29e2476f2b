// What the parser says of a bad input.
#pragma once

#include "core/message.hpp"

namespace gridstep::robots::say {

inline constexpr Phrase row_count{"the number of rows R", "행의 수 R"};
inline constexpr Phrase column_count{"the number of columns C", "열의 수 C"};
inline constexpr Phrase header{"R and C", "R과 C"};
inline constexpr Phrase too_many_cells{"expected a board of at most {0} cells, found {1} × {2}",
                                       "보드는 최대 {0}칸인데 {1} × {2}입니다"};
inline constexpr Phrase a_cell{
    "cell {0} of {1} in row {2} of {3} ('.', 'R' or 'I')",
    "전체 {3}행 중 {2}행의 {0}번째 칸 (한 행은 {1}칸, '.', 'R', 'I' 중 하나)"};
inline constexpr Phrase a_row{"the C cells of this row", "이 행의 C개 칸"};
inline constexpr Phrase second_player{
    "expected exactly one player 'I', found a second one (the first is at {0})",
    "종수 'I'는 하나여야 하는데 또 나왔습니다 (첫 번째는 {0})"};
inline constexpr Phrase no_player{"expected exactly one player 'I' on the board, found none",
                                  "보드에 종수 'I'가 하나 있어야 하는데 없습니다"};
inline constexpr Phrase a_move{"a move (a digit from 1 to 9)", "이동 방향 (1부터 9까지의 숫자)"};
inline constexpr Phrase the_moves{"the line of moves", "이동 방향 줄"};
inline constexpr Phrase too_many_moves{"expected at most {0} moves, found more",
                                       "이동은 최대 {0}번인데 그보다 많습니다"};
inline constexpr Phrase move_off_board{
    "expected a move that stays on the board, found move {0} (key {1}), which leaves it from {2}",
    "보드를 벗어나는 이동은 없어야 하는데, {0}번째 이동(방향 {1})이 {2}에서 보드를 벗어납니다"};

}  // namespace gridstep::robots::say
