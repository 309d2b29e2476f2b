#pragma once

#include "core/message.hpp"

namespace gridstep::say {

inline constexpr Phrase no_statement{"This problem has no statement yet.",
                                     "아직 문제 설명이 없습니다."};
inline constexpr Phrase read_the_plain_form{
    "On this judge, write a whole program. Its first line of input has the first {0} arguments and "
    "the number of rows of the last. A line for each row follows. Print what the function would "
    "return.",
    "이 채점기에서는 함수가 아니라 프로그램 전체를 제출합니다. 입력의 첫 줄에는 앞의 인자 {0}개와 "
    "마지막 인자의 행 수가, 그다음 줄부터는 각 행이 주어집니다. 함수가 반환할 값을 출력하세요."};
inline constexpr Phrase judge_limits{"{0} seconds and {1} MB.", "시간 {0}초, 메모리 {1}MB."};

}  // namespace gridstep::say
