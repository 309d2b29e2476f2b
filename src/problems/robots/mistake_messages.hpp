#pragma once

#include "core/message.hpp"

namespace gridstep::robots::say {

inline constexpr Phrase sequential_move{
    "Your solution moves robots one at a time, so they hit robots that have not moved yet. Work "
    "out every new cell first.",
    "미친 아두이노를 하나씩 옮겨서, 아직 움직이지 않은 아두이노와 부딪힙니다. 모든 이동 위치를 "
    "먼저 구해야 합니다."};
inline constexpr Phrase pair_only_explosion{
    "Your solution destroys robots in pairs, so one of three survives. All that share a cell are "
    "destroyed.",
    "미친 아두이노를 둘씩 없애서, 셋이 모이면 하나가 살아남습니다. 한 칸에 모인 아두이노는 모두 "
    "폭발합니다."};
inline constexpr Phrase explode_before_catch{
    "In your solution, robots that reach the player together explode harmlessly. The game is lost "
    "before anything explodes.",
    "종수의 칸에 함께 도착한 미친 아두이노들이 그냥 폭발해 버립니다. 폭발보다 패배 판정이 "
    "먼저입니다."};
inline constexpr Phrase last_move_death{
    "Your solution misses a loss on the last move. That game ends in \"kraj\" too.",
    "마지막 이동에서 지는 경우를 놓칩니다. 이때도 \"kraj\"를 출력해야 합니다."};
inline constexpr Phrase wrong_stride{
    "Your solution mixes up R and C, as in a key of row * R + col. It shows on boards that are not "
    "square.",
    "R과 C를 혼동합니다(예: row * R + col). 정사각형이 아닌 보드에서 드러납니다."};
inline constexpr Phrase dead_robot_erases{
    "In your solution, a destroyed robot blanks the cell of a piece that is alive. Draw the board "
    "from the survivors only.",
    "폭발한 미친 아두이노가 살아 있는 말의 칸을 지웁니다. 살아남은 것만으로 보드를 다시 그리세요."};
inline constexpr Phrase no_step_check{
    "Your solution misses the player stepping onto a robot. Test for it before the robots move.",
    "종수가 미친 아두이노의 칸으로 이동하는 경우를 놓칩니다. 아두이노가 움직이기 전에 검사해야 "
    "합니다."};
inline constexpr Phrase wreck_persists{
    "In your solution, the cell of an explosion stays deadly. Nothing is left there.",
    "폭발한 칸을 다음 턴에도 위험한 칸으로 취급합니다. 그 칸에는 아무것도 남지 않아야 합니다."};
inline constexpr Phrase turn_off_by_one{
    "The number after \"kraj\" is off by one. Moves count from 1.",
    "\"kraj\" 뒤의 수가 1만큼 어긋납니다. 이동은 1부터 셉니다."};
inline constexpr Phrase no_stop_after_death{
    "Your solution plays on after the game is lost. Print one \"kraj\" line and stop.",
    "게임에서 진 뒤에도 계속 진행합니다. \"kraj\"를 한 줄만 출력하고 끝내야 합니다."};
inline constexpr Phrase keypad_typo{
    "Your solution moves the wrong way for some key. Check its table of directions: 8 is up, 2 is "
    "down, 4 is left and 6 is right.",
    "일부 방향에서 잘못된 칸으로 이동합니다. 방향 배열을 확인하세요. 8은 위, 2는 아래, 4는 왼쪽, "
    "6은 오른쪽입니다."};
inline constexpr Phrase stay_not_counted{
    "Your solution does not treat 5 as a move. The robots still step, and it counts.",
    "5를 이동으로 치지 않습니다. 제자리에 있어도 미친 아두이노는 움직이고, 이동 횟수에도 "
    "포함됩니다."};

}  // namespace gridstep::robots::say
