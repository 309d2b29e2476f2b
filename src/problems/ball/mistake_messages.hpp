#pragma once

#include "core/message.hpp"

namespace gridstep::ball::say {

inline constexpr Phrase has_queries{"there are {0} queries", "쿼리가 {0}개일"};

inline constexpr Phrase cell_enumeration{
    "Your solution runs out of time or memory on large grids, as one that tracks single cells "
    "does. Track only the rectangle's four ends.",
    "칸을 하나씩 추적하는 풀이처럼, 큰 격자에서 시간이나 메모리가 부족합니다. 직사각형의 네 끝만 "
    "추적하세요."};
inline constexpr Phrase empty_check_off_by_one{
    "Your test for an empty interval is off by one, so a later query revives it. A low end equal "
    "to the side is already off the grid.",
    "빈 구간 판정이 1만큼 어긋나서, 다음 쿼리에서 구간이 되살아납니다. 작은 쪽 끝이 n(또는 m)과 "
    "같으면 이미 격자 밖입니다."};
inline constexpr Phrase clamp_instead_of_empty{
    "Your solution pulls an interval that has left the grid back to the edge. It is empty, and the "
    "answer is 0.",
    "격자를 완전히 벗어난 구간을 가장자리 칸으로 끌어옵니다. 그 구간은 비었으므로 답은 0입니다."};
inline constexpr Phrase row_col_swap{
    "Your solution mixes up rows and columns. x and n are rows, for commands 2 and 3; y and m are "
    "columns, for 0 and 1.",
    "행과 열을 혼동합니다. x와 n은 행(명령 2, 3)이고, y와 m은 열(명령 0, 1)입니다."};
inline constexpr Phrase last_step_unchecked{
    "Your solution does not test for an empty interval after the last undo. Test after each one.",
    "마지막으로 되돌린 뒤에는 구간이 비었는지 검사하지 않습니다. 되돌릴 때마다 직후에 검사하세요."};
inline constexpr Phrase double_product{
    "Your solution rounds the area to a floating-point number, which is exact only up to 2^53. In "
    "JavaScript, multiply as BigInt.",
    "넓이를 부동소수점 수로 계산해서 2^53을 넘으면 오차가 생깁니다. JavaScript에서는 BigInt로 "
    "곱하세요."};
inline constexpr Phrase int32_product{
    "Your solution multiplies in 32 bits, and overflows. Widen the sides to 64 bits before you "
    "multiply.",
    "32비트 정수로 곱해서 오버플로가 납니다. 곱하기 전에 64비트 정수로 바꾸세요."};
inline constexpr Phrase stale_answer{
    "When the interval empties, your solution returns the area that it had before. The answer is "
    "0.",
    "구간이 비었을 때 직전의 넓이를 반환합니다. 답은 0이어야 합니다."};
inline constexpr Phrase return_inside_loop{
    "Your solution undoes only one query. Look for a return inside the loop.",
    "쿼리를 하나만 되돌립니다. 반복문 안에 return이 있지 않은지 확인하세요."};
inline constexpr Phrase check_only_at_end{
    "Your solution tests for an empty interval only at the end, when a later query may have "
    "revived it. Test after each undo.",
    "구간이 비었는지를 마지막에만 검사해서, 그사이에 구간이 되살아납니다. 되돌릴 때마다 "
    "검사하세요."};
inline constexpr Phrase wall_growth_reset{
    "Your solution forgets the interval's width when it grows from a wall. Add the distance to the "
    "far end.",
    "벽에서 구간이 늘어날 때 원래 폭을 잊어버립니다. 반대쪽 끝에 이동 거리를 더해야 합니다."};

}  // namespace gridstep::ball::say
