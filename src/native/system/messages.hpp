#pragma once

#include "core/message.hpp"

namespace gridstep::say {

inline constexpr Phrase cannot_read{"cannot read {0}: {1}", "{0} 파일을 읽을 수 없습니다: {1}"};
inline constexpr Phrase cannot_write{"cannot write {0}: {1}", "{0}에 쓸 수 없습니다: {1}"};
inline constexpr Phrase standard_output{"standard output", "표준 출력"};
inline constexpr Phrase target_exists{
    "{0} already exists. Choose another name, or give --force to replace it",
    "{0} 파일이 이미 있습니다. 다른 이름을 쓰거나, 덮어쓰려면 --force를 주세요"};
inline constexpr Phrase no_such_file{"no such file or folder", "그런 파일이나 폴더가 없습니다"};
inline constexpr Phrase not_permitted{"permission denied", "권한이 없습니다"};
inline constexpr Phrase disk_full{"no space left on the disk", "디스크에 남은 공간이 없습니다"};
inline constexpr Phrase is_a_folder{"it is a folder", "파일이 아니라 폴더입니다"};
inline constexpr Phrase not_a_plain_file{
    "{0} is not an ordinary file: it may be a pipe, a device or a broken link",
    "{0}: 일반 파일이 아닙니다. 파이프나 장치, 또는 끊어진 링크일 수 있습니다"};
inline constexpr Phrase not_a_folder{"a file stands where a folder is needed",
                                     "폴더가 있어야 할 자리에 파일이 있습니다"};
inline constexpr Phrase pipe_closed{"the pipe was closed", "파이프가 닫혔습니다"};
inline constexpr Phrase read_only{"the disk is read-only", "읽기 전용 디스크입니다"};

inline constexpr Phrase not_a_zip{"{0} is not a zip file, or is damaged",
                                  "{0} 파일은 zip 파일이 아니거나 손상되었습니다"};
inline constexpr Phrase no_zip_library{
    "zip files need the library {0}. Install libzip",
    "zip 파일을 다루려면 {0} 라이브러리가 필요합니다. libzip을 설치하세요"};
inline constexpr Phrase entry_is_damaged{"it is damaged in the zip", "zip 안에서 손상되었습니다"};
inline constexpr Phrase entry_is_locked{"it has a password in the zip. Unpack it first",
                                        "zip 안에서 암호가 걸려 있습니다. 먼저 압축을 푸세요"};
inline constexpr Phrase entry_has_rare_method{
    "it is packed by a rare method that gridstep cannot unpack (number {0}; 14 is LZMA). Unpack it "
    "with 7-Zip first",
    "gridstep이 풀 수 없는 드문 방식({0}번, LZMA는 14번)으로 압축되었습니다. 먼저 7-Zip으로 압축을 "
    "푸세요"};

}  // namespace gridstep::say
