#pragma once

#include <array>

#include "core/message.hpp"

namespace gridstep::say {

/// What judges write above a sample, in lower case, and without spaces, numbers or punctuation.
inline constexpr auto titles_of_samples = std::to_array<std::string_view>(
    {"예제", "예제입력", "예제입력복사", "입력", "입력예", "입력예시", "입력예제", "input",
     "sampleinput", "sampleinputcopy", "exampleinput", "inputcopy"});

inline constexpr Phrase own_source{"Your own problem. Its answers are those of its references.",
                                   "직접 만든 문제입니다. 정답은 기준 풀이의 출력입니다."};
inline constexpr Phrase has_several_tests{"the input has several tests",
                                          "입력에 테스트 케이스가 여러 개 있을"};
inline constexpr Phrase needs_narration{
    "this command tells a game by its rules, and only the built-in problems have those. A problem "
    "folder works with check, solve, validate, gen, suite and rules",
    "이 명령은 규칙에 따라 진행을 설명하므로 내장된 문제에만 쓸 수 있습니다. 문제 폴더에는 check, "
    "solve, validate, gen, suite, rules 명령을 쓸 수 있습니다"};
inline constexpr Phrase format_too_large{
    "at these limits an input has more than {0} values or 1000 tests, and gridstep makes none so "
    "large",
    "이 제한대로면 입력의 값이 {0}개, 또는 테스트 케이스가 1000개를 넘습니다. 그렇게 큰 입력은 "
    "만들지 않습니다"};
inline constexpr Phrase input_too_large{"the input has more than {0} MB",
                                        "입력이 {0}MB를 넘습니다"};
inline constexpr Phrase widen_the_format{
    "hint: if this input is legal, widen the limits in the problem's format.txt",
    "힌트: 올바른 입력이라면 문제 폴더의 format.txt에서 제한을 넓히세요"};
inline constexpr Phrase references_refuse{"this input is probably not legal: {0}",
                                          "올바른 입력이 아닌 것 같습니다: {0}"};
inline constexpr Phrase answer_is_nothing{"the reference prints {0}, as if it had found no answer",
                                          "기준 풀이가 답을 찾지 못한 것처럼 {0} 값을 출력합니다"};
inline constexpr Phrase only_digits_differ{
    "Only the last digits of a fraction differ. If the statement allows such an error, the "
    "solution may be right: set tolerance in problem.toml.",
    "소수의 끝자리만 다릅니다. 문제가 이 정도의 오차를 허용한다면 맞는 풀이일 수 있으니 "
    "problem.toml에 tolerance를 적으세요."};
inline constexpr Phrase checker_varies{
    "the problem's checker accepts an output in one run, and rejects it in another",
    "문제의 채점 프로그램이 같은 출력을 어떤 때는 맞다고 하고 어떤 때는 틀렸다고 합니다"};
inline constexpr Phrase conditions_never_hold{
    "no random input met all of its limits and conditions",
    "제한과 조건을 모두 만족하는 무작위 입력이 없었습니다"};
inline constexpr Phrase for_instance{"The last such input was:", "마지막으로 시도한 입력:"};
inline constexpr Phrase format_makes_none{
    "the problem's format.txt gives no input that can be used. Mend it, or add a generator. The "
    "cause: {0}",
    "문제의 format.txt로는 쓸 수 있는 입력을 만들지 못했습니다. 형식을 고치거나 생성기를 "
    "추가하세요. 원인: {0}"};
inline constexpr Phrase generator_makes_none{
    "the problem's generator gives no input that can be used. The cause: {0}",
    "문제의 생성기가 쓸 수 있는 입력을 만들지 못했습니다. 원인: {0}"};

// Comments in a drafted format
inline constexpr Phrase guess_tests{"a count of tests, each with all that follows",
                                    "테스트 케이스 개수. 아래 내용이 그만큼 반복됩니다"};
inline constexpr Phrase guess_ended_tests{"tests, each with all that follows",
                                          "테스트 케이스마다 아래 내용이 반복됩니다"};
inline constexpr Phrase guess_tail{"the rest of each line", "각 줄의 나머지"};
inline constexpr Phrase guess_words{"words", "단어들"};
inline constexpr Phrase guess_sizes{"sizes: widen them", "크기: 문제의 제한에 맞게 넓히세요"};
inline constexpr Phrase guess_grid{"a grid", "격자"};
inline constexpr Phrase guess_letters{"a word of these letters", "이 글자들로 된 문자열"};
inline constexpr Phrase guess_commands{"commands; add any that the samples lack",
                                       "명령. 예제에 없는 명령은 직접 추가하세요"};
inline constexpr Phrase guess_cell{"has a cell of the grid", "격자의 칸이 들어 있습니다"};
inline constexpr Phrase guess_range{"two positions", "위치 두 개"};
inline constexpr Phrase guess_edges{"the edges of a graph", "그래프의 간선"};
inline constexpr Phrase guess_tree{"the edges of a tree", "트리의 간선"};
inline constexpr Phrase guess_permutation{"a permutation", "순열"};
inline constexpr Phrase guess_turns{"each is a turn, so the first wrong one is told",
                                    "한 줄이 한 턴입니다. 처음 틀리는 턴을 알려 줍니다"};
inline constexpr Phrase guess_assumed{"so in every sample; remove it if not promised",
                                      "모든 예제가 그렇습니다. 보장되지 않으면 지우세요"};
inline constexpr Phrase guess_offered{"not assumed; uncomment it if promised",
                                      "가정하지 않았습니다. 보장된다면 앞의 #을 지우세요"};

}  // namespace gridstep::say
