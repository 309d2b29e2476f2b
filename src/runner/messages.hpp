#pragma once

#include "core/message.hpp"

namespace gridstep::say {

inline constexpr Phrase missing_tool{
    "{0} is needed for this solution, and is not installed. On Debian or Ubuntu: sudo apt install "
    "{1}",
    "이 풀이에는 {0} 프로그램이 필요한데 설치되어 있지 않습니다. Debian이나 Ubuntu에서는: sudo apt "
    "install {1}"};
inline constexpr Phrase missing_program{"--command: there is no program {0} that can be run",
                                        "--command: 실행할 수 있는 {0} 프로그램이 없습니다"};
inline constexpr Phrase broken_tool{"{0} does not start: {1}",
                                    "{0} 프로그램이 실행되지 않습니다: {1}"};
inline constexpr Phrase open_quote{"--command: a quote is not closed, or there is no program",
                                   "--command: 따옴표가 닫히지 않았거나 프로그램 이름이 없습니다"};
inline constexpr Phrase unknown_language{
    "cannot tell the language of {0}: its name must end in {1}. For any other, use --command. If "
    "it is an input, put --input before it",
    "{0} 파일의 언어를 알 수 없습니다. 확장자는 {1} 중 하나여야 하며, 다른 언어는 --command를 "
    "쓰세요. 입력 파일이라면 앞에 --input을 붙이세요"};
inline constexpr Phrase source_too_large{"{0} is too large for a solution's source",
                                         "{0} 파일은 풀이 소스로는 너무 큽니다"};
inline constexpr Phrase no_bubblewrap{
    "bubblewrap is not installed; sudo apt install bubblewrap",
    "bubblewrap이 설치되어 있지 않습니다. sudo apt install bubblewrap"};
inline constexpr Phrase not_sandboxed{"note: solutions run without a sandbox ({0})",
                                      "참고: 풀이를 샌드박스 없이 실행합니다 ({0})"};
inline constexpr Phrase sandbox_required{"a sandbox is required, and there is none ({0})",
                                         "샌드박스가 필요한데 쓸 수 없습니다 ({0})"};
inline constexpr Phrase cannot_start{"cannot start a process: {0}",
                                     "프로세스를 시작할 수 없습니다: {0}"};
inline constexpr Phrase keeper_lost{"the process that runs the solution has ended. {0}",
                                    "풀이를 실행하던 프로세스가 종료되었습니다. {0}"};
inline constexpr Phrase compiler_overran{"The compiler ran out of time or memory.",
                                         "컴파일러의 시간이나 메모리가 부족했습니다."};
inline constexpr Phrase cache_unusable{"note: builds are not cached ({0})",
                                       "참고: 빌드 결과를 캐시에 저장하지 않습니다 ({0})"};
inline constexpr Phrase not_yours{"{0} belongs to another user",
                                  "{0} 폴더는 다른 사용자의 것입니다"};

}  // namespace gridstep::say
