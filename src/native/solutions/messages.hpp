#pragma once

#include <array>

#include "core/message.hpp"

namespace gridstep::say {

inline constexpr Phrase no_sources{"there is no source file in {0}",
                                   "{0} 폴더에 소스 파일이 없습니다"};
inline constexpr Phrase only_other_files{
    "there is no source file in {0}, only others such as {1}. A source's name ends in {2}; for any "
    "other language, use --command",
    "{0} 폴더에는 {1} 같은 파일만 있고 소스 파일이 없습니다. 확장자는 {2} 중 하나여야 하며, 다른 "
    "언어는 --command를 쓰세요"};
inline constexpr Phrase not_a_known_source{"its name does not end in one of {0}",
                                           "확장자가 {0} 중 하나가 아닙니다"};
inline constexpr Phrase holds_no_work{"it is empty, or holds only hidden files and those of tools",
                                      "비어 있거나, 숨김 파일과 도구가 만든 파일만 들어 있습니다"};
inline constexpr Phrase part_of_another{"it is no solution by itself, but a part of {0}",
                                        "독립된 풀이가 아니라 {0} 파일의 일부입니다"};
inline constexpr Phrase zip_too_deep{"it is a zip within {0} others. Unpack it first",
                                     "zip {0}겹 안에 든 zip입니다. 먼저 압축을 푸세요"};
inline constexpr Phrase zips_too_large{
    "with it, the zips within the zip have more than {0} MB. Unpack the outer one first",
    "이 파일까지 더하면 zip 안의 zip이 {0}MB를 넘습니다. 바깥 zip의 압축을 먼저 푸세요"};
inline constexpr Phrase zip_too_large{
    "{0} holds more than {1} files, or more than {2} MB of sources. Unpack it, and name the folder",
    "{0} 파일에 든 파일이 {1}개를 넘거나 소스가 {2}MB를 넘습니다. 압축을 풀고 폴더를 지정하세요"};
inline constexpr Phrase link_to_folder{"it is a link to a folder", "폴더를 가리키는 링크입니다"};
inline constexpr Phrase no_inputs{"there is no input file in {0}",
                                  "{0} 폴더에 입력 파일이 없습니다"};

inline constexpr Phrase building{"{0}: building", "{0}: 빌드 중"};
inline constexpr Phrase time_left{"{0}, about {1} s left", "{0}, 약 {1}초 남음"};

}  // namespace gridstep::say
