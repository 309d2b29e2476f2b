#pragma once

#include <array>

#include "core/message.hpp"

namespace gridstep::maze::say {

// The statement
inline constexpr Phrase title{"Maze Runner", "메이즈 러너"};
inline constexpr Phrase source{"CodeTree, from a Samsung software test of the first half of 2023",
                               "코드트리 (2023년 상반기 삼성 SW 역량테스트)"};
inline constexpr Phrase setting{
    "An N×N maze has empty cells (0), walls of strength 1 to 9, M runners and one exit. Rows and "
    "columns count from 1, from the top left. Each of K seconds:",
    "N×N 미로에 빈칸(0), 내구도가 1~9인 벽, 참가자 M명, 출구 하나가 있습니다. 행과 열은 왼쪽 "
    "위에서 "
    "1부터 셉니다. K초 동안 매초 다음 순서로 진행합니다."};
inline constexpr std::array rules{
    Phrase{"Every runner takes one step onto a cell without a wall that is nearer the exit. A "
           "vertical step comes first; if it is walled or there is none, the horizontal one is "
           "tried; otherwise the runner stays. Any number of runners may share a cell. Each step "
           "of each runner adds 1 to the total.",
           "모든 참가자가 출구에 더 가까워지는, 벽이 없는 칸으로 한 칸 이동합니다. 상하 이동이 "
           "우선이고, 상하로 갈 수 없으면 좌우로 가며, 둘 다 안 되면 움직이지 않습니다. 한 칸에 "
           "여러 명이 있어도 됩니다. 참가자 한 명이 한 칸 움직일 때마다 이동 거리의 합이 1 "
           "늘어납니다."},
    Phrase{"A runner who reaches the exit leaves at once. That step counts.",
           "출구에 도착한 참가자는 즉시 탈출합니다. 그 이동도 이동 거리에 포함됩니다."},
    Phrase{"If nobody is left, the game ends here, with no rotation.",
           "남은 참가자가 없으면 회전하지 않고 게임이 바로 끝납니다."},
    Phrase{"Take the smallest square inside the maze that holds the exit and at least one runner. "
           "Among equals, take the one with the smallest top row, then the smallest left column. "
           "It may touch any edge, and may be the whole maze.",
           "출구와 한 명 이상의 참가자를 포함하는, 미로 안의 가장 작은 정사각형을 잡습니다. 여러 "
           "개라면 왼쪽 위 칸의 행이 작은 것, 그다음 열이 작은 것을 고릅니다. 미로의 가장자리에 "
           "닿아도 되고, 미로 전체일 수도 있습니다."},
    Phrase{"That square turns 90° clockwise with its walls, every runner in it and the exit. Each "
           "wall in it loses 1 strength; at 0 it is an empty cell.",
           "그 정사각형이 안에 있는 벽, 모든 참가자, 출구와 함께 시계 방향으로 90도 회전합니다. "
           "회전한 벽은 내구도가 1 줄고, 0이 되면 빈칸이 됩니다."}};
inline constexpr Phrase input_format{
    "N, M and K; N rows of N strengths; M lines with a runner's row and column; the exit's row and "
    "column. Runners and the exit start on empty cells. Runners may share a cell, but none starts "
    "on the exit.",
    "첫 줄에 N, M, K, 다음 N줄에 각 칸의 내구도, 다음 M줄에 참가자의 행과 열, 마지막 줄에 출구의 "
    "행과 열. 참가자와 출구는 빈칸에서 시작합니다. 참가자끼리는 겹칠 수 있지만 출구에서 시작하지는 "
    "않습니다."};
inline constexpr Phrase output_format{
    "The total of steps; then, on the next line, the exit's row and column.",
    "첫 줄에 모든 참가자의 이동 거리 합, 둘째 줄에 출구의 행과 열."};

// Input errors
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

// Narration
inline constexpr Phrase wall{"wall, with its strength", "벽과 내구도"};
inline constexpr Phrase runner{"runner", "참가자"};
inline constexpr Phrase exit{"exit", "출구"};
inline constexpr Phrase up{"up", "위"};
inline constexpr Phrase down{"down", "아래"};
inline constexpr Phrase left{"left", "왼쪽"};
inline constexpr Phrase right{"right", "오른쪽"};
inline constexpr Phrase opening{
    "{0} {0|runner has|runners have} {1} {1|second|seconds} to reach the exit at {2}.",
    "참가자 {0}명이 {1}초 동안 {2}의 출구로 향합니다."};
inline constexpr Phrase move_heading{"Second {0}: the runners step", "{0}초: 참가자 이동"};
inline constexpr Phrase choose_heading{"Second {0}: the square is chosen", "{0}초: 정사각형 선택"};
inline constexpr Phrase rotate_heading{"Second {0}: the square turns", "{0}초: 미로 회전"};
inline constexpr Phrase walled{"{0} is walled at {1}", "{0} {1} 칸은 벽"};
inline constexpr Phrase runner_steps{"Runner {0} steps {1}, from {2} to {3}.",
                                     "{0}번 참가자가 {2}에서 {3} 칸으로 이동합니다({1})."};
inline constexpr Phrase runner_sidesteps{
    "Runner {0} steps {1}, from {2} to {3}, because {4}.",
    "{4}이라서, {0}번 참가자가 {2}에서 {3} 칸으로 이동합니다({1})."};
inline constexpr Phrase runner_stays{"Runner {0} stays at {1}: {2}.",
                                     "{2}이라서, {0}번 참가자는 {1}에 그대로 있습니다."};
inline constexpr Phrase runner_leaves{"Runner {0} is on the exit and leaves. That step counts.",
                                      "{0}번 참가자가 출구에 도착해 탈출합니다. 이 이동도 셉니다."};
inline constexpr Phrase total{"Steps so far: {0}. Runners left: {1}.",
                              "지금까지 이동 거리의 합은 {0}, 남은 참가자는 {1}명입니다."};
inline constexpr Phrase only_square{
    "The smallest square with the exit and a runner is {0}×{0}, and only one fits: {1} to {2}.",
    "출구와 참가자를 포함하는 가장 작은 정사각형은 {0}×{0}이고, {1}~{2} 하나뿐입니다."};
inline constexpr Phrase tied_squares{
    "The smallest squares with the exit and a runner are {0}×{0}. {1} tie, with top left corners "
    "{2}.",
    "출구와 참가자를 포함하는 가장 작은 정사각형은 {0}×{0}이고 {1}개입니다. 왼쪽 위 칸은 각각 "
    "{2}입니다."};
inline constexpr Phrase wins_by_row{"{0} wins: it has the smallest top row.",
                                    "행이 가장 작은 {0} 쪽을 고릅니다."};
inline constexpr Phrase wins_by_column{
    "{0} wins: of those with the smallest top row, it has the smallest left column.",
    "행이 가장 작은 것들 중에서 열이 가장 작은 {0} 쪽을 고릅니다."};
inline constexpr Phrase square_turns{
    "The square {0} to {1} turns clockwise, and takes the exit from {2} to {3}.",
    "정사각형 {0}~{1} 부분이 시계 방향으로 회전하고, 출구는 {2}에서 {3} 칸으로 옮겨집니다."};
inline constexpr Phrase runner_turns{"Runner {0} is carried from {1} to {2}.",
                                     "{0}번 참가자가 {1}에서 {2} 칸으로 옮겨집니다."};
inline constexpr Phrase walls_wear{
    "{0} {0|wall loses|walls lose} 1 strength, and {1} {1|is|are} gone.",
    "벽 {0}개의 내구도가 1씩 줄고, 그중 {1}개가 빈칸이 됩니다."};
inline constexpr Phrase ends_empty{"Nobody is left, so the game ends with no rotation.",
                                   "남은 참가자가 없어서 회전하지 않고 게임이 끝납니다."};
inline constexpr Phrase ends_in_time{"Time is up after {0} {0|second|seconds}.",
                                     "{0}초가 모두 지났습니다."};
inline constexpr Phrase summary{"The runners took {0} {0|step|steps}, and the exit is at {1}.",
                                "이동 거리의 합은 {0}이고, 출구는 {1}에 있습니다."};

}  // namespace gridstep::maze::say
