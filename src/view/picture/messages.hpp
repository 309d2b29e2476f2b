#pragma once

#include "core/message.hpp"

namespace gridstep::say {

inline constexpr Phrase too_large_to_draw{
    "this run is too large to draw. Choose fewer turns with --from and --to, or less of the board "
    "with --window",
    "그리기에는 너무 큽니다. --from과 --to로 턴을 줄이거나 --window로 영역을 줄이세요"};
inline constexpr Phrase turn_not_played{"--turns: this game has no turn {0}",
                                        "--turns: 이 게임에는 {0}번째 턴이 없습니다"};
inline constexpr Phrase bands_note{
    "Not to scale: a shaded band stands for many rows or columns.",
    "실제 비율이 아닙니다. 음영이 있는 띠 하나는 여러 행이나 열을 나타냅니다."};

}  // namespace gridstep::say
