#pragma once

#include <array>

#include "core/message.hpp"

namespace gridstep::robots::say {

// The statement
inline constexpr Phrase title{"Crazy Arduino", "미친 아두이노"};
inline constexpr Phrase source{
    "Baekjoon Online Judge 8972, from the 2009 Croatian regional competition (juniors, task 3)",
    "백준 온라인 저지 8972번 (2009년 크로아티아 지역 대회 주니어 3번)"};
inline constexpr Phrase setting{
    "A player and some robots stand on a board of R rows and C columns. Each turn:",
    "R행 C열 보드에 종수(플레이어)와 미친 아두이노들이 있습니다. 턴마다 다음 순서로 진행합니다."};
inline constexpr std::array rules{
    Phrase{"The player takes the next move, a keypad digit: 7 8 9 go up, 1 2 3 go down, 7 4 1 go "
           "left and 9 6 3 go right. 5 stays, and still counts as a move.",
           "종수가 숫자 키패드 방향으로 한 칸 이동합니다. 7 8 9는 위, 1 2 3은 아래, 7 4 1은 왼쪽, "
           "9 6 3은 오른쪽입니다. 5는 제자리이며, 이것도 이동 한 번으로 셉니다."},
    Phrase{"If the player is now on a robot, the game is lost.",
           "종수가 미친 아두이노가 있는 칸으로 이동하면 게임에서 집니다."},
    Phrase{
        "All robots step at once, each to the one of its eight neighbours that is nearest the "
        "player by Manhattan distance.",
        "모든 미친 아두이노가 동시에, 이웃한 여덟 칸 중 종수와의 맨해튼 거리가 가장 가까운 칸으로 "
        "이동합니다."},
    Phrase{"If any robot is now on the player, the game is lost, however many arrived.",
           "미친 아두이노가 종수의 칸에 도착하면, 몇 개가 도착했든 게임에서 집니다."},
    Phrase{
        "Wherever two or more robots share a cell, all of them are destroyed. Nothing is left "
        "there.",
        "한 칸에 미친 아두이노가 둘 이상 있으면 모두 폭발하고, 그 칸에는 아무것도 남지 않습니다."}};
inline constexpr Phrase input_format{
    "R and C; R rows of '.', 'R' and exactly one 'I'; one line of moves, none leaving the board.",
    "첫 줄에 R과 C, 다음 R줄에 '.', 'R'과 하나뿐인 'I'로 된 보드, 마지막 줄에 이동 방향. 보드를 "
    "벗어나는 이동은 없습니다."};
inline constexpr Phrase output_format{
    "\"kraj X\" if the game is lost on move X (from 1); otherwise the final board.",
    "X번째 이동(1부터)에서 지면 \"kraj X\", 아니면 마지막 보드."};
inline constexpr Phrase moves_limit{"Moves", "이동 횟수"};

// Input errors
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

// Narration
inline constexpr Phrase player{"player", "종수"};
inline constexpr Phrase robot{"robot", "미친 아두이노"};
inline constexpr Phrase explosion{"explosion", "폭발"};
inline constexpr Phrase capture{"player caught", "종수가 잡힌 칸"};
inline constexpr std::array directions{Phrase{"down and left", "왼쪽 아래"},
                                       Phrase{"down", "아래"},
                                       Phrase{"down and right", "오른쪽 아래"},
                                       Phrase{"left", "왼쪽"},
                                       Phrase{"stay", "제자리"},
                                       Phrase{"right", "오른쪽"},
                                       Phrase{"up and left", "왼쪽 위"},
                                       Phrase{"up", "위"},
                                       Phrase{"up and right", "오른쪽 위"}};
inline constexpr Phrase opening{
    "The player is at {0}, with {1} {1|robot|robots} on the board and {2} {2|move|moves} to make.",
    "종수는 {0}에 있습니다. 미친 아두이노는 {1}개이고, 이동은 {2}번입니다."};
inline constexpr Phrase move_heading{"Move {0}: the player moves", "{0}번째 이동: 종수 이동"};
inline constexpr Phrase step_heading{"Move {0}: the robots step",
                                     "{0}번째 이동: 미친 아두이노 이동"};
inline constexpr Phrase explode_heading{"Move {0}: robots that met explode", "{0}번째 이동: 폭발"};
inline constexpr Phrase player_moves{"Key {0} is {1}: the player goes from {2} to {3}.",
                                     "방향 {0}({1}): 종수가 {2}에서 {3} 칸으로 이동합니다."};
inline constexpr Phrase player_stays{
    "Key 5: the player stays at {0}. It counts as a move.",
    "방향 5: 종수가 {0}에 그대로 있습니다. 이동 한 번으로 셉니다."};
inline constexpr Phrase stepped_on_robot{"A robot stands on {0}, so the game is lost.",
                                         "{0}에 미친 아두이노가 있어서 게임에서 집니다."};
inline constexpr Phrase robot_steps{"The robot at {0} steps to {1}.",
                                    "{0}의 미친 아두이노가 {1} 칸으로 이동합니다."};
inline constexpr Phrase robots_step{"All {0} robots step towards the player at {1}, at once.",
                                    "미친 아두이노 {0}개가 동시에 {1}의 종수 쪽으로 이동합니다."};
inline constexpr Phrase no_robots{"No robot is left to step.", "남은 미친 아두이노가 없습니다."};
inline constexpr Phrase caught{
    "{0} {0|robot reaches|robots reach} the player at {1}, from {2}, so the game is lost.",
    "{2}에서 온 미친 아두이노 {0}개가 {1}의 종수를 잡아서 게임에서 집니다."};
inline constexpr Phrase robots_meet{
    "{0} robots, from {1}, meet at {2} and are all destroyed.",
    "{1}에서 온 미친 아두이노 {0}개가 {2}에서 만나 모두 폭발합니다."};
inline constexpr Phrase none_meet{"No robots share a cell, so nothing explodes.",
                                  "한 칸에 모인 미친 아두이노가 없어서 폭발도 없습니다."};
inline constexpr Phrase ends_lost{"The game was lost on move {0}.", "{0}번째 이동에서 졌습니다."};
inline constexpr Phrase ends_alive{
    "The moves are used up, with {0} {0|robot|robots} left. The final board is the answer.",
    "이동을 모두 마쳤고 미친 아두이노는 {0}개 남았습니다. 마지막 보드가 정답입니다."};

}  // namespace gridstep::robots::say
