#pragma once

#include "core/message.hpp"

namespace gridstep::say {

inline constexpr Phrase extra_output{
    "Your solution prints more than the answer, such as debug text or a blank line. Remove it, or "
    "print it to standard error.",
    "정답 외에 디버그 출력이나 빈 줄을 함께 출력합니다. 지우거나 표준 에러로 출력하세요."};
inline constexpr Phrase extra_blank_line{
    "Your solution prints a blank line after the answer. Many judges forgive that, but it is no "
    "part of the answer.",
    "정답 뒤에 빈 줄을 하나 더 출력합니다. 봐주는 채점기도 많지만 정답에 포함되지 않는 "
    "출력입니다."};
inline constexpr Phrase late_answer{
    "the answer to {0} was right, but took {1} s, and the limit is {2} s. The judge's own tests "
    "may be milder.",
    "{0} 입력의 답은 맞았지만 {1}초가 걸렸습니다(제한 {2}초). 실제 채점 데이터는 이보다 가벼울 수 "
    "있습니다."};
inline constexpr Phrase cases_skipped{
    "the solution is slow, so {0} of the small inputs were left out. --cases {1} runs them all.",
    "풀이가 느려서 작은 입력 {0}개를 건너뛰었습니다. --cases {1} 옵션으로 모두 실행할 수 "
    "있습니다."};
inline constexpr Phrase not_repeatable{
    "the solution does not always do the same on one input. Look for an uninitialised variable, or "
    "chance.",
    "같은 입력에서도 결과가 달라집니다. 초기화하지 않은 변수나 난수가 없는지 확인하세요."};

}  // namespace gridstep::say
