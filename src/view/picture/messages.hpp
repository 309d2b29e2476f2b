#pragma once

#include "core/message.hpp"

namespace gridstep::say {

inline constexpr Phrase too_large_to_draw{
    "this run is too large to draw. Choose fewer turns with --from and --to, or less of the board "
    "with --window",
    "그리기에는 너무 큽니다. --from과 --to로 턴을 줄이거나 --window로 영역을 줄이세요"};
inline constexpr Phrase turn_not_played{"--turns: this game has no turn {0}",
                                        "--turns: 이 게임에는 {0}번째 턴이 없습니다"};
inline constexpr Phrase no_such_phase{
    "--phases: these turns have no phase \"{0}\". They have {1}",
    "--phases: 이 턴들에는 \"{0}\" 단계가 없습니다. 있는 단계는 {1}입니다"};

inline constexpr Phrase band_mark{"many rows or columns, not to scale",
                                  "여러 행이나 열 (실제 비율 아님)"};
inline constexpr Phrase corner_mark{"the corner of {0}", "{0}의 왼쪽 위"};
inline constexpr Phrase trail_mark{"where it came from", "이동하기 전의 칸"};
inline constexpr Phrase turn_mark{"turned clockwise", "시계 방향으로 회전함"};

inline constexpr Phrase earlier_turns_cut{"The turns before turn {0} are left out.",
                                          "{0}턴 이전은 생략합니다."};
inline constexpr Phrase later_turns_cut{"The turns after turn {0} are left out",
                                        "{0}턴 이후는 생략합니다"};
inline constexpr Phrase game_goes_on{
    "The game goes on unseen, and the last step shows how it ends.",
    "게임은 계속 진행되며, 마지막 단계에서 그 결과를 볼 수 있습니다."};
inline constexpr Phrase answer_is_board{"The answer is this board.", "이 보드가 정답입니다."};
inline constexpr Phrase answer_is{"Answer: {0}", "정답: {0}"};

}  // namespace gridstep::say
