#pragma once

#include <array>

#include "core/message.hpp"

namespace gridstep::say {

inline constexpr Phrase no_sources{"there is no source file in {0}",
                                   "{0} 폴더에 소스 파일이 없습니다"};
inline constexpr Phrase no_inputs{"there is no input file in {0}",
                                  "{0} 폴더에 입력 파일이 없습니다"};
inline constexpr Phrase building{"{0}: building", "{0}: 빌드 중"};
/// In the order of Stage.
inline constexpr std::array stages{
    Phrase{"{0}: input {1} of {2}", "{0}: 입력 {2}개 중 {1}번째"},
    Phrase{"{0}: input {1} of {2} is slow; giving it its full time",
           "{0}: 입력 {2}개 중 {1}번째가 느려서 제한 시간까지 기다리는 중"},
    Phrase{"{0}: input {1} of {2} failed; looking for the cause",
           "{0}: 입력 {2}개 중 {1}번째에서 틀림. 원인을 찾는 중"},
    Phrase{"{0}: input {1} of {2} failed; shrinking it",
           "{0}: 입력 {2}개 중 {1}번째에서 틀림. 입력을 줄이는 중"}};

}  // namespace gridstep::say
