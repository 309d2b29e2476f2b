#pragma once

#include "core/message.hpp"

namespace gridstep::say {

inline constexpr Phrase expected_found{"expected {0}, found {1}",
                                       "{0} 자리인데, 실제로는 {1}입니다"};
inline constexpr Phrase whole_number{"{0} (a whole number from {1} to {2})",
                                     "{0} ({1} 이상 {2} 이하의 정수)"};
inline constexpr Phrase end_of_line{"the end of the line", "줄의 끝"};
inline constexpr Phrase end_of_input{"the end of the input", "입력의 끝"};
inline constexpr Phrase end_of_line_after{"the end of the line after {0}", "{0} 다음의 줄바꿈"};
inline constexpr Phrase end_of_input_after{"the end of the input after {0}", "{0} 다음의 입력 끝"};
inline constexpr Phrase a_space{"a space", "공백"};
inline constexpr Phrase a_tab{"a tab", "탭"};
inline constexpr Phrase a_line_feed{"a line feed (LF)", "줄바꿈(LF)"};
inline constexpr Phrase a_carriage_return{"a carriage return (CR, as Windows ends lines)",
                                          "캐리지 리턴(CR, Windows식 줄바꿈)"};
inline constexpr Phrase a_byte_order_mark{"a byte order mark (BOM)", "바이트 순서 표식(BOM)"};
inline constexpr Phrase zero_bytes{
    "zero bytes, as in a file that is not text, or is in UTF-32, or in UTF-16 without its byte "
    "order "
    "mark. Save it as UTF-8",
    "값이 0인 바이트(텍스트 파일이 아니거나, UTF-32 또는 BOM 없는 UTF-16 파일이므로 UTF-8로 "
    "저장하세요)"};
inline constexpr Phrase not_judge_layout{"not the judge's exact layout: {0}",
                                         "채점기의 입력 형식과 다릅니다. {0}"};

}  // namespace gridstep::say
