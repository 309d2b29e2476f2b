// What the parser says of a bad input.
#pragma once

#include "core/message.hpp"

namespace gridstep::maze::say {

inline constexpr Phrase maze_size{"the maze's size N", "미로의 크기 N"};
inline constexpr Phrase runner_count{"the number of runners M", "참가자 수 M"};
inline constexpr Phrase second_count{"the number of seconds K", "게임 시간 K"};
inline constexpr Phrase header{"N, M and K", "N, M, K 값"};
inline constexpr Phrase strength{"a cell's strength", "칸의 내구도"};
inline constexpr Phrase a_strength{"strength {0} of {1} in row {2} (0 to 9)",
                                   "{2}행의 {0}번째 칸의 내구도 (한 행은 {1}칸, 0~9)"};
inline constexpr Phrase a_row{"the N strengths of this row", "이 행의 N개 칸"};
inline constexpr Phrase runner_row{"a runner's row", "참가자의 행"};
inline constexpr Phrase runner_column{"a runner's column", "참가자의 열"};
inline constexpr Phrase exit_row{"the exit's row", "출구의 행"};
inline constexpr Phrase exit_column{"the exit's column", "출구의 열"};
inline constexpr Phrase a_position{"a row and a column", "행과 열"};
inline constexpr Phrase the_exit{"the exit's line", "출구 좌표"};
inline constexpr Phrase runner_on_wall{
    "expected runner {0} on an empty cell, found a wall of strength {1} at {2}",
    "{0}번 참가자는 빈칸에 있어야 하는데 {2}에는 내구도 {1}의 벽이 있습니다"};
inline constexpr Phrase exit_on_wall{
    "expected the exit on an empty cell, found a wall of strength {0} at {1}",
    "출구는 빈칸에 있어야 하는데 {1}에는 내구도 {0}의 벽이 있습니다"};
inline constexpr Phrase runner_on_exit{
    "expected no runner to start on the exit, found runner {0} on it at {1}",
    "참가자는 출구에서 시작할 수 없는데 {0}번 참가자가 출구 {1}에 있습니다"};

}  // namespace gridstep::maze::say
