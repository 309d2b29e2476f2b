#pragma once

#include "core/message.hpp"

namespace gridstep::say {

inline constexpr Phrase missing_tool{
    "{0} is needed for this solution, and is not installed. {1}",
    "이 풀이에는 {0} 프로그램이 필요한데 설치되어 있지 않습니다. {1}"};
inline constexpr Phrase old_compiler{
    "{0} cannot compile this solution, and is older than a judge's compiler, so the solution may "
    "be right. {1}\n{2}",
    "{0} 컴파일러로는 이 풀이가 컴파일되지 않습니다. 채점기의 컴파일러보다 오래된 것이어서 풀이는 "
    "옳을 수도 있습니다. {1}\n{2}"};
inline constexpr Phrase only_on_linux{
    "the solution uses {0}, which a judge's Linux has and this system lacks. Take it out to check "
    "the rest",
    "풀이에서 쓰는 {0} 기능은 채점기의 Linux에는 있지만 이 시스템에는 없습니다. 그 부분을 빼면 "
    "나머지를 검사할 수 있습니다"};
inline constexpr Phrase missing_program{"--command: there is no program {0} that can be run",
                                        "--command: 실행할 수 있는 {0} 프로그램이 없습니다"};
inline constexpr Phrase broken_tool{"{0} does not work on this machine: {1}",
                                    "{0} 프로그램이 이 컴퓨터에서 제대로 실행되지 않습니다: {1}"};
inline constexpr Phrase open_quote{"--command: a quote is not closed, or there is no program",
                                   "--command: 따옴표가 닫히지 않았거나 프로그램 이름이 없습니다"};
inline constexpr Phrase unknown_language{
    "cannot tell the language of {0}: its name must end in {1}. For any other, use --command. If "
    "it is an input, put --input before it",
    "{0} 파일의 언어를 알 수 없습니다. 확장자는 {1} 중 하나여야 하며, 다른 언어는 --command를 "
    "쓰세요. 입력 파일이라면 앞에 --input을 붙이세요"};
inline constexpr Phrase source_too_large{"{0} is too large: a source may have at most {1} MB",
                                         "{0} 파일이 너무 큽니다. 풀이 소스는 {1} MB까지 받습니다"};
inline constexpr Phrase source_has{"{0} has {1}", "{0} 파일에 {1}가 있습니다"};
inline constexpr Phrase not_sandboxed{"note: solutions run without a sandbox ({0})",
                                      "참고: 풀이를 샌드박스 없이 실행합니다 ({0})"};
inline constexpr Phrase sandbox_required{"a sandbox is required, and there is none ({0})",
                                         "샌드박스가 필요한데 쓸 수 없습니다 ({0})"};
inline constexpr Phrase others_need_sandbox{
    "several solutions, a folder or a zip may hold other people's code, so they run only in the "
    "sandbox, and there is none ({0}). If you trust all of this code, add --sandbox off",
    "여러 풀이나 폴더, zip에는 다른 사람의 코드가 있을 수 있어 샌드박스 안에서만 실행하는데, "
    "샌드박스를 쓸 수 없습니다 ({0}). 이 코드를 모두 믿을 수 있다면 --sandbox off를 붙이세요"};
inline constexpr Phrase compiler_overran{"The compiler ran out of time or memory.",
                                         "컴파일러의 시간이나 메모리가 부족했습니다."};
inline constexpr Phrase cache_unusable{"note: builds are not cached ({0})",
                                       "참고: 빌드 결과를 캐시에 저장하지 않습니다 ({0})"};

// Advice on the source
inline constexpr Phrase java_package{
    "the source has a package line, which the judge rejects. Remove it before you submit.",
    "소스에 package 줄이 있으면 채점기에서 오류가 납니다. 제출하기 전에 지우세요."};
inline constexpr Phrase java_class_name{
    "the class is called {0}, and the judge looks for {1}. Rename it before you submit.",
    "클래스 이름이 {0}인데 채점기는 {1} 클래스를 찾습니다. 제출하기 전에 이름을 바꾸세요."};
inline constexpr Phrase longs_clash{
    "on this system long is compiled as long long, so two functions that differ only in that clash "
    "({0}). A judge takes both. Keep one of them to check the rest",
    "이 시스템에서는 long을 long long으로 컴파일하므로, 그것만 다른 두 함수가 충돌합니다({0}). "
    "채점기에서는 둘을 함께 쓸 수 있습니다. 하나만 남기면 나머지를 검사할 수 있습니다"};

}  // namespace gridstep::say
