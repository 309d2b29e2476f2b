#pragma once

#include "core/message.hpp"

namespace gridstep::maze::say {

inline constexpr Phrase has_wall{"there is a wall", "벽이 있을"};
inline constexpr Phrase has_strength{"a wall has strength {0}", "내구도 {0}인 벽이 있을"};

inline constexpr Phrase rotate_after_last_exit{
    "Your solution goes on after the last runner has left: it still looks for a square, or turns "
    "one. Stop right after the step that empties the maze.",
    "마지막 참가자가 탈출한 뒤에도 정사각형을 찾거나 회전합니다. 이동 직후 남은 참가자가 없으면 "
    "바로 끝내야 합니다."};
inline constexpr Phrase square_skips_last_row_col{
    "Your solution misses squares that touch the bottom row or the right column. Check the upper "
    "bounds of the loops over the corner.",
    "맨 아래 행이나 맨 오른쪽 열에 닿는 정사각형을 놓칩니다. 왼쪽 위 칸을 고르는 반복문의 끝 "
    "범위를 확인하세요."};
inline constexpr Phrase stack_left_behind{
    "When several runners share a cell, your solution does not turn them all. Every runner in the "
    "square turns with it.",
    "한 칸에 참가자가 여러 명일 때 일부만 회전시킵니다. 정사각형 안의 참가자는 모두 함께 회전해야 "
    "합니다."};
inline constexpr Phrase tie_by_runner{
    "Your solution breaks a tie between equal squares by the runners' positions or order. Compare "
    "the squares' top left corners: the row, then the column.",
    "크기가 같은 정사각형 중 하나를 참가자의 위치나 입력 순서로 고릅니다. 정사각형의 왼쪽 위 칸을 "
    "행, 열 순서로 비교해야 합니다."};
inline constexpr Phrase nearest_by_manhattan{
    "Your solution builds the square for the runner who is nearest by Manhattan or straight-line "
    "distance. The side comes from the larger of the row gap and the column gap, and every runner "
    "at that distance is a candidate.",
    "맨해튼 거리나 직선 거리가 가장 가까운 참가자로 정사각형을 만듭니다. 한 변의 길이는 행 차이와 "
    "열 차이 중 큰 값으로 정해지고, 그 값이 같은 참가자는 모두 후보입니다."};
inline constexpr Phrase square_corner_formula{
    "Your solution misplaces the square's corner. Push the square as far up and left as it can go "
    "while it holds the exit and the runner and stays in the maze.",
    "정사각형의 왼쪽 위 칸을 잘못 잡습니다. 출구와 참가자를 포함하고 미로를 벗어나지 않는 한, "
    "최대한 위쪽과 왼쪽으로 붙여야 합니다."};
inline constexpr Phrase square_never_whole_board{
    "Your solution never picks a square as large as the whole maze. The side can be N.",
    "미로 전체 크기의 정사각형을 고르지 못합니다. 한 변의 길이는 N까지 가능합니다."};
inline constexpr Phrase stack_at_start{
    "Your solution reads runners who start on the same cell as one. Each of them moves, and each "
    "step counts.",
    "같은 칸에서 시작하는 참가자들을 한 명으로 읽습니다. 각자 이동하고, 이동 거리도 각각 더해야 "
    "합니다."};
inline constexpr Phrase stack_merged{
    "Your solution treats runners who meet on a cell as one, or counts their step once. Keep how "
    "many stand there.",
    "한 칸에서 만난 참가자들을 한 명으로 합치거나, 이동을 한 번만 셉니다. 칸마다 몇 명이 있는지 "
    "기억해야 합니다."};
inline constexpr Phrase runners_block{
    "Your solution does not let a runner step onto a cell where another stands. Only walls block.",
    "다른 참가자가 있는 칸으로 이동하지 못하게 합니다. 이동을 막는 것은 벽뿐입니다."};
inline constexpr Phrase array_sized_by_n{
    "Your solution breaks when there are more runners than rows. Look for an array or a loop that "
    "uses N where it needs M.",
    "참가자 수가 미로의 크기보다 많으면 틀립니다. M을 써야 할 배열이나 반복문에 N을 쓰지 않았는지 "
    "확인하세요."};
inline constexpr Phrase square_containment{
    "Your solution misjudges what is inside a square. Test the row and the column, each against "
    "both of its bounds.",
    "정사각형 안에 있는지를 잘못 판정합니다. 행과 열 각각에 대해 양쪽 경계를 모두 검사해야 "
    "합니다."};
inline constexpr Phrase move_in_place{
    "Your solution moves runners on the grid that it is scanning, so they move again or overwrite "
    "each other. All step at once: write to a new grid.",
    "훑고 있는 격자 위에서 참가자를 바로 옮겨서, 두 번 이동하거나 서로 덮어씁니다. 이동은 동시에 "
    "일어나므로 새 격자에 기록하세요."};
inline constexpr Phrase tie_column_first{
    "Among equal squares, your solution prefers the smaller column. The smaller top row comes "
    "first.",
    "크기가 같은 정사각형 중에서 열이 작은 것을 먼저 고릅니다. 행이 작은 것이 우선입니다."};
inline constexpr Phrase direction_choice{
    "Your solution picks the wrong step. Try the vertical one first, and the horizontal one "
    "whenever that is walled or there is none.",
    "이동 방향을 잘못 고릅니다. 상하 이동을 먼저 시도하고, 벽이거나 상하로 갈 필요가 없으면 좌우 "
    "이동을 시도해야 합니다."};
inline constexpr Phrase escaped_still_counted{
    "Your solution lets runners who have left affect the square. Take them out as soon as they "
    "reach the exit.",
    "이미 탈출한 참가자가 정사각형 선택에 영향을 줍니다. 출구에 도착하는 즉시 제외해야 합니다."};
inline constexpr Phrase rotate_in_place{
    "Your solution changes the square while it scans it, so some runners or walls turn twice. Work "
    "from a copy, and a deep one.",
    "정사각형을 훑는 도중에 값을 바꿔서 일부 참가자나 벽이 두 번 회전합니다. 깊은 복사본을 "
    "기준으로 회전하세요."};
inline constexpr Phrase square_overhangs_board{
    "Your solution tries squares that reach past the edge of the maze. A square must lie wholly "
    "inside it.",
    "미로 밖으로 나가는 정사각형까지 살핍니다. 정사각형은 미로 안에 완전히 들어와야 합니다."};
inline constexpr Phrase rotate_counterclockwise{
    "Your solution turns the square anticlockwise. Clockwise, the top row becomes the right "
    "column.",
    "정사각형을 반시계 방향으로 회전합니다. 시계 방향에서는 맨 위 행이 맨 오른쪽 열이 됩니다."};
inline constexpr Phrase walls_do_not_wear{
    "In your solution, walls keep their strength. Each wall in the square loses 1 when it turns.",
    "벽의 내구도가 줄지 않습니다. 회전한 벽은 내구도가 1씩 줄어야 합니다."};
inline constexpr Phrase exit_step_not_counted{
    "Your solution does not count the step onto the exit. It counts like any other.",
    "출구로 들어가는 이동을 세지 않습니다. 그 이동도 이동 거리에 포함됩니다."};
inline constexpr Phrase turn_count_off_by_one{
    "Your solution plays one second too many or too few. There are exactly K.",
    "1초를 더 진행하거나 덜 진행합니다. 정확히 K초여야 합니다."};
inline constexpr Phrase exit_from_zero{
    "Your solution prints the exit counted from 0. Rows and columns count from 1.",
    "출구 좌표를 0부터 세어 출력합니다. 행과 열은 1부터 셉니다."};
inline constexpr Phrase exit_swapped{
    "Your solution prints the exit with its row and column swapped. The row comes first.",
    "출구의 행과 열을 바꿔서 출력합니다. 행을 먼저 출력해야 합니다."};

}  // namespace gridstep::maze::say
