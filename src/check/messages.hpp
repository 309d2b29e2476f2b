#pragma once

#include <array>

#include "core/message.hpp"

namespace gridstep::say {

// Files

inline constexpr Phrase input_file_is_accepted{
    "the solution reads input.txt, so it was given its cases there. CodeTree has accepted such "
    "programs since December 2024, but other judges do not. Standard input is safer.",
    "풀이가 input.txt를 읽어서 입력을 그 파일로 주었습니다. 코드트리는 2024년 12월부터 이런 풀이도 "
    "받아 주었지만 다른 채점기는 그렇지 않습니다. 표준 입력을 읽는 편이 안전합니다."};
inline constexpr Phrase right_but_for_the_file{
    "the file is the only fault that was found. With its case in input.txt, the solution was right "
    "on all {0} {0|input|inputs}.",
    "찾은 문제는 파일을 여는 것 하나뿐입니다. 입력을 input.txt로 주면 입력 {0}개에서 모두 정답을 "
    "냅니다."};
inline constexpr Phrase writes_files{
    "the solution crashes unless it can write files, so it was given a folder of its own. The "
    "judge "
    "may give it none.",
    "파일을 쓸 수 없으면 오류가 나는 풀이라서 임시 폴더를 주었습니다. 채점기에서는 파일을 쓰지 "
    "못할 수 "
    "있습니다."};

inline constexpr Phrase undefined_but_right{
    "line {0} does what C and C++ leave undefined: {1}. It does so on inputs where the answer came "
    "out right, but on the judge it may not.",
    "{0}번째 줄이 C/C++에서 정의되지 않은 동작을 합니다: {1}. 여기서는 그러고도 답이 맞은 입력이 "
    "있지만, 채점기에서는 다를 수 있습니다."};
inline constexpr Phrase lines_not_searched{"the search for the line could not be made: {0}",
                                           "틀린 줄을 찾는 과정을 실행하지 못했습니다: {0}"};
inline constexpr Phrase command_has_no_source{
    "it edits the source, and with --command gridstep does not know the language.",
    "소스를 고쳐 보아야 하는데, --command로 실행한 풀이는 언어를 알 수 없습니다."};
inline constexpr Phrase chance_hides_the_line{
    "it needs a solution that does the same on every run.",
    "실행할 때마다 결과가 같은 풀이여야 찾을 수 있습니다."};

/// In the order of Stage.
inline constexpr std::array stages{
    Phrase{"{0}: input {1} of {2}", "{0}: 입력 {2}개 중 {1}번째"},
    Phrase{"{0}: input {1} of {2} is slow; giving it its full time",
           "{0}: 입력 {2}개 중 {1}번째가 느려서 제한 시간까지 기다리는 중"},
    Phrase{"{0}: input {1} of {2} failed; looking for the cause",
           "{0}: 입력 {2}개 중 {1}번째에서 틀림. 원인을 찾는 중"},
    Phrase{"{0}: input {1} of {2} failed; shrinking it",
           "{0}: 입력 {2}개 중 {1}번째에서 틀림. 입력을 줄이는 중"},
    Phrase{"{0}: input {1} of {2} is done; looking at its lines",
           "{0}: 입력 {2}개 중 {1}번째까지 검사함. 코드를 살펴보는 중"},
    Phrase{"{0}: the {2} planned inputs passed; trying others that reach new code, {1} in all",
           "{0}: 계획한 입력 {2}개 통과. 새 코드를 실행하는 입력을 찾는 중 (모두 {1}개)"}};

// The compiler's warnings
inline constexpr Phrase compiler_warns{"line {0} {1} (the compiler says: {2}).",
                                       "{0}번째 줄: {1}(컴파일러: {2})."};
inline constexpr Phrase declared_on{"It is declared on line {0}.", "선언은 {0}번째 줄에 있습니다."};
inline constexpr Phrase has_no_value{"reads a variable that was never given a value",
                                     "초기화하지 않은 변수를 읽습니다"};
inline constexpr Phrase may_have_no_value{"may read a variable before it has a value",
                                          "초기화하기 전의 변수를 읽을 수 있습니다"};
inline constexpr Phrase returns_no_value{"can end a function without the value that it must return",
                                         "값을 반환해야 하는 함수가 반환 없이 끝날 수 있습니다"};
inline constexpr Phrase index_is_outside{"can go past the end of an array",
                                         "배열의 범위를 벗어날 수 있습니다"};
inline constexpr Phrase assigns_in_condition{"has = in a condition, where == compares",
                                             "조건식에 ==가 아닌 =가 있습니다"};
inline constexpr Phrase chained_comparison{"chains comparisons, which must be joined with &&",
                                           "비교를 연달아 썼습니다. &&로 이어야 합니다"};
inline constexpr Phrase has_no_effect{"works out a value, and does nothing with it",
                                      "계산한 값을 쓰지 않고 버립니다"};
inline constexpr Phrase stray_semicolon{"has a semicolon that ends an if or an else at once",
                                        "if나 else 바로 뒤에 세미콜론이 있습니다"};
inline constexpr Phrase always_the_same{"has a comparison whose result is always the same",
                                        "결과가 항상 같은 비교가 있습니다"};
inline constexpr Phrase order_is_undefined{
    "changes and uses a variable in no fixed order",
    "한 식에서 변수를 바꾸면서 읽어 순서가 정해지지 않습니다"};
inline constexpr Phrase size_is_not_in_bytes{"gives a size that is not the array's bytes",
                                             "배열의 바이트 수가 아닌 크기를 넘깁니다"};
inline constexpr Phrase format_does_not_fit{"has a format that does not fit its argument",
                                            "서식 문자가 인자의 타입과 맞지 않습니다"};
inline constexpr Phrase number_does_not_fit{"has a number that is too large for its type",
                                            "타입의 범위를 넘는 수가 있습니다"};

}  // namespace gridstep::say
