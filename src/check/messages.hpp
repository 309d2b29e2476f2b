#pragma once

#include <array>

#include "core/message.hpp"

namespace gridstep::say {

// Advice on the source
inline constexpr Phrase void_main{
    "main is declared void, so its exit status is left to chance, and C++ forbids it. Write int "
    "main, and end it with return 0.",
    "main이 void로 선언되어 있습니다. C에서는 종료 코드가 아무 값이나 되고, C++에서는 컴파일되지 "
    "않습니다. int main으로 바꾸고 마지막에 return 0을 쓰세요."};
inline constexpr Phrase windows_header{
    "{0} exists only in Visual Studio or on Windows. Remove the line that includes it, and include "
    "the standard headers that you use.",
    "{0} 헤더는 Visual Studio나 Windows에만 있습니다. 그 #include 줄을 지우고 필요한 표준 헤더를 "
    "직접 "
    "포함하세요."};
inline constexpr Phrase use_instead{
    "gcc, which judges use, does not have {0}. Use {1} instead.",
    "채점기가 쓰는 gcc에는 {0} 이름이 없습니다. 대신 {1} 형태로 바꿔 쓰세요."};
inline constexpr Phrase unknown_import{
    "Line {0} imports {1}, which this version of Java does not have. An editor often adds such a "
    "line unasked. If the solution does not use it, remove the line.",
    "{0}번째 줄에서 import하는 {1} 이름이 이 버전의 Java에는 없습니다. 편집기가 자동으로 넣은 줄일 "
    "때가 많습니다. 풀이에서 쓰지 않는다면 그 줄을 지우세요."};
inline constexpr Phrase one_file{
    "The judge takes one file, and so does gridstep. Copy what you need from {0} into the "
    "solution.",
    "채점기도 gridstep도 파일 하나만 받습니다. {0} 파일에서 필요한 부분을 풀이에 옮겨 넣으세요."};

inline constexpr Phrase line_opens_a_file{
    "Line {0} opens a file by its name. The judge gives the input on standard input, and reads "
    "standard output: remove that line.",
    "{0}번째 줄에서 파일을 엽니다. 채점기는 표준 입력과 표준 출력만 쓰므로 그 줄을 지우세요."};
inline constexpr Phrase reads_input_file{
    "The solution reads input.txt. The judge gives the input on standard input: read that instead.",
    "풀이가 input.txt를 읽습니다. 채점기는 표준 입력으로 입력을 주므로 표준 입력을 읽으세요."};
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

inline constexpr Phrase reads_test_count{
    "The solution reads a count of tests first, but this input has no count of tests: it is one "
    "test alone. Remove that read, and the loop around the rest.",
    "풀이가 테스트 케이스 개수를 먼저 읽지만, 이 문제의 입력에는 개수 없이 테스트 하나만 들어 "
    "있습니다. 개수를 읽는 줄과 바깥 반복문을 지우세요."};
inline constexpr Phrase prints_test_number{
    "The solution prints \"#1\" before its answer. This judge wants the answer alone.",
    "답 앞에 \"#1\"을 출력합니다. 이 채점기에는 답만 출력해야 합니다."};

inline constexpr Phrase crashes_here{"It crashes here: {0}", "여기서 오류가 납니다: {0}"};
inline constexpr Phrase throws_here{"An exception is thrown here: {0}",
                                    "여기서 예외가 발생합니다: {0}"};
inline constexpr Phrase undefined_here{
    "On the failing input, this line does what C and C++ leave undefined: {0}.",
    "틀리는 입력에서 이 줄이 C/C++에서 정의되지 않은 동작을 합니다: {0}."};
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
