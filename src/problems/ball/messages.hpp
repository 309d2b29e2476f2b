#pragma once

#include <array>

#include "core/message.hpp"

namespace gridstep::ball::say {

// The statement
inline constexpr Phrase title{"Ball Movement Simulation", "공 이동 시뮬레이션"};
inline constexpr Phrase source{"Programmers, lesson 87391", "프로그래머스 87391번"};
inline constexpr Phrase setting{
    "A ball lies on a grid of n rows and m columns, counted from 0. Rules 1 to 3 are the problem; "
    "4 and 5 are the usual way to solve it.",
    "n행 m열 격자 위에 공이 있고, 행과 열은 0부터 셉니다. 규칙 1~3은 문제이고, 4와 5는 일반적인 "
    "풀이입니다."};
inline constexpr std::array rules{
    Phrase{"A query [command, distance] moves the ball that far left (0), right (1), up (2) or "
           "down (3). At the edge it stops.",
           "쿼리 [command, dx]는 공을 왼쪽(0), 오른쪽(1), 위(2), 아래(3)로 dx칸 이동시킵니다. "
           "격자의 끝에 닿으면 멈춥니다."},
    Phrase{"All queries run, in order. The target is row x and column y.",
           "모든 쿼리를 순서대로 실행합니다. 도착점은 x행 y열입니다."},
    Phrase{"Count the starting cells from which the ball ends on the target. They form a "
           "rectangle, and the count reaches 10^18.",
           "공이 도착점에서 끝나는 시작점의 개수를 구합니다. 시작점들은 직사각형을 이루며, 개수는 "
           "최대 10^18입니다."},
    Phrase{
        "Undo the queries, last first, on the rectangle. An end that touches the wall which the "
        "move ran towards stays there; every other end shifts back.",
        "마지막 쿼리부터 거꾸로 직사각형을 되돌립니다. 공이 향하던 벽에 닿아 있는 쪽 끝은 그대로 "
        "두고, 나머지 끝은 반대 방향으로 옮깁니다."},
    Phrase{"After each undo, cut the rectangle to the grid. Once it is empty, the answer is 0.",
           "되돌릴 때마다 격자 밖으로 나간 부분을 잘라 냅니다. 한 번이라도 비면 답은 0입니다."}};
inline constexpr Phrase input_format{
    "The arguments of solution(n, m, x, y, queries), as in 2, 2, 0, 0, [[2, 1], [0, 1]]. A call, a "
    "row of the example table or a JSON object will do too. A whole program gets the plain form: n "
    "m x y q, then q lines with a command and a distance.",
    "solution(n, m, x, y, queries)의 인자입니다. 예: 2, 2, 0, 0, [[2, 1], [0, 1]]. 함수 호출, "
    "입출력 예 표의 한 행, JSON 객체도 됩니다. main이 있는 프로그램은 첫 줄에 n m x y q, 다음 "
    "q줄에 "
    "command와 dx를 입력으로 받습니다."};
inline constexpr Phrase output_format{"The number of starting cells.", "시작점의 개수."};
inline constexpr Phrase sizes_limit{"n, m, distance", "n, m, 이동 거리"};
inline constexpr Phrase queries_limit{"Queries", "쿼리 수"};
inline constexpr Phrase any_number{"any number ({0} in a JSON object, trace and view)",
                                   "제한 없음 (JSON 객체, trace, view는 {0}개)"};

// Input errors
inline constexpr Phrase row_count{"the number of rows n", "행의 수 n"};
inline constexpr Phrase column_count{"the number of columns m", "열의 수 m"};
inline constexpr Phrase target_row{"the target's row x", "도착점의 행 x"};
inline constexpr Phrase target_column{"the target's column y", "도착점의 열 y"};
inline constexpr Phrase query_count{"the number of queries q", "쿼리의 수 q"};
inline constexpr Phrase command{"a query's command", "쿼리의 방향 command"};
inline constexpr Phrase distance{"a query's distance", "쿼리의 이동 거리 dx"};
inline constexpr Phrase header{"n, m, x, y and q", "n, m, x, y, q 값"};
inline constexpr Phrase a_query_line{"a command and a distance", "방향과 이동 거리"};
inline constexpr Phrase the_queries{"the queries", "쿼리 목록"};
inline constexpr Phrase a_list{"the list of queries, as in [[2, 1], [0, 1]]",
                               "[[2, 1], [0, 1]] 형태의 쿼리 목록"};
inline constexpr Phrase a_query{"a query, as in [2, 1]", "[2, 1] 형태의 쿼리"};
inline constexpr Phrase comma_or{R"("," or "{0}")", R"("," 또는 "{0}")"};
inline constexpr Phrase an_argument{"the name of an argument not yet given ({0})",
                                    "아직 나오지 않은 인자의 이름 ({0})"};
inline constexpr Phrase too_many_queries{"expected at most {0} queries here, found more",
                                         "여기서 쿼리는 최대 {0}개인데 그보다 많습니다"};

// Narration
inline constexpr Phrase target{"target", "도착점"};
inline constexpr Phrase ball{"ball", "공"};
inline constexpr std::array directions{Phrase{"left", "왼쪽"}, Phrase{"right", "오른쪽"},
                                       Phrase{"up", "위쪽"}, Phrase{"down", "아래쪽"}};
inline constexpr std::array walls{Phrase{"left", "왼쪽"}, Phrase{"right", "오른쪽"},
                                  Phrase{"top", "위쪽"}, Phrase{"bottom", "아래쪽"}};
inline constexpr Phrase one_row{"row {0}", "{0}행"};
inline constexpr Phrase one_column{"column {0}", "{0}열"};
inline constexpr Phrase rows{"rows {0} to {1}", "{0}~{1}행"};
inline constexpr Phrase columns{"columns {0} to {1}", "{0}~{1}열"};
inline constexpr Phrase opening{
    "The ball must end on {0}. Undo the {1} {1|query|queries}, last first, to see where it can "
    "start.",
    "공은 {0}에서 끝나야 합니다. 쿼리 {1}개를 마지막부터 되돌려서 가능한 시작점을 찾습니다."};
inline constexpr Phrase undo_heading{"Back {0}: undo query {1}, {2} by {3}",
                                     "되돌리기 {0}: {1}번 쿼리 ({2}으로 {3}칸)"};
inline constexpr Phrase roll_heading{"Forwards: query {0}, {1} by {2}",
                                     "정방향: {0}번 쿼리 ({1}으로 {2}칸)"};
inline constexpr Phrase grows{
    "The rectangle touches the {0} wall, where balls stop, so it grows from {1} to {2}.",
    "직사각형이 {0} 벽에 닿아 있어서, 벽에서 멈춘 공까지 포함해 늘어납니다: {1} → {2}."};
inline constexpr Phrase holds{
    "The rectangle reaches from the {0} wall to the opposite one, so it stays on {1}.",
    "직사각형이 {0} 벽부터 반대쪽 벽까지 차 있어서 {1} 그대로입니다."};
inline constexpr Phrase slides{
    "The rectangle does not touch the {0} wall, so it slides back from {1} to {2}.",
    "직사각형이 {0} 벽에 닿아 있지 않아서 밀려납니다: {1} → {2}."};
inline constexpr Phrase shrinks{
    "The rectangle slides back from {0} to {1}, partly off the grid, so it shrinks to {2}.",
    "직사각형이 밀려나며({0} → {1}) 일부가 격자를 벗어나서 {2}만 남습니다."};
inline constexpr Phrase empties{
    "The rectangle slides back from {0} to {1}, wholly off the grid, so it is empty.",
    "직사각형이 밀려나며({0} → {1}) 격자를 완전히 벗어나서 비게 됩니다."};
inline constexpr Phrase size{"It has {0} × {1} = {2} {2|cell|cells}.",
                             "크기는 {0} × {1} = {2}칸입니다."};
inline constexpr Phrase rolls{"The ball rolls from {0} to {1}.",
                              "공이 {0}에서 {1} 칸으로 이동합니다."};
inline constexpr Phrase stops{"The ball rolls from {0} and stops at the {1} wall, on {2}.",
                              "공이 {0}에서 출발해 {1} 벽에 막혀 {2}에서 멈춥니다."};
inline constexpr Phrase ends_with_starts{
    "{0} {0|start leads|starts lead} to the target: {1}, {2}. The ball from {3} is one.",
    "도착점에 이르는 시작점은 {1}, {2}의 {0}개입니다. {3}에서 출발한 공도 그중 하나입니다."};
inline constexpr Phrase ends_without{
    "No start leads to the target. The ball from {0}, for one, ends on {1}.",
    "도착점에 이르는 시작점이 없습니다. 예를 들어 {0}에서 출발한 공은 {1}에서 끝납니다."};

}  // namespace gridstep::ball::say
