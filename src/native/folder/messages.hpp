#pragma once

#include "core/message.hpp"

namespace gridstep::say {

// Comments in a new folder
inline constexpr Phrase about_manifest{
    "A problem for gridstep. The shape and the limits of its input are in format.txt.",
    "gridstep의 문제입니다. 입력의 형식과 제한은 format.txt에 있습니다."};
inline constexpr Phrase about_references{
    "Accepted solutions. An input on which they differ or crash is not used.",
    "정답 풀이들입니다. 출력이 서로 다르거나 오류가 나는 입력은 쓰지 않습니다."};
inline constexpr Phrase about_generator{
    "Gets a seed as its first argument, and prints one legal input.",
    "첫 번째 인자로 시드를 받아 올바른 입력 하나를 출력하는 프로그램입니다."};
inline constexpr Phrase about_tolerance{
    "The error that a fraction may have, or 0 for none. Without it, 1e-6, unless the reference "
    "always prints the same few decimals.",
    "소수에 허용하는 오차이며 0이면 허용하지 않습니다. 없으면 1e-6이고, 기준 풀이가 늘 같은 짧은 "
    "자릿수로 출력하면 그대로 비교합니다."};
inline constexpr Phrase about_checker{
    "For several right answers. It gets the paths of the input, the output and the answer, and "
    "exits with 0 to accept or 1 to reject.",
    "정답이 여러 개일 때 씁니다. 입력, 출력, 정답 파일의 경로를 받아 맞으면 0, 틀리면 1로 종료하는 "
    "프로그램입니다."};
inline constexpr Phrase about_limits{"For C and C++. Other languages get more.",
                                     "C, C++ 기준입니다. 다른 언어에는 더 줍니다."};
inline constexpr Phrase about_format{
    "Guessed from the samples. Widen each range to the statement's limits.",
    "예제를 보고 추측한 형식입니다. 각 범위를 문제의 제한에 맞게 넓히세요."};

// A broken folder
inline constexpr Phrase key_is_missing{"\"{0}\" is missing or empty",
                                       "\"{0}\" 항목이 없거나 비어 있습니다"};
inline constexpr Phrase unknown_key{"\"{0}\" is not a setting. These are: {1}",
                                    "\"{0}\" 항목은 없습니다. 쓸 수 있는 항목: {1}"};
inline constexpr Phrase wants_text{"{0} must be text in quotes",
                                   "{0} 값은 따옴표로 묶은 문자열이어야 합니다"};
inline constexpr Phrase wants_number{"{0} must be a number from {1} to {2}",
                                     "{0} 값은 {1} 이상 {2} 이하의 수여야 합니다"};
inline constexpr Phrase folder_is_newer{
    "this folder has version {0}, and this gridstep knows only up to {1}. Get a newer gridstep",
    "이 폴더의 버전은 {0}인데 이 gridstep은 {1}까지만 읽습니다. 새 gridstep을 받으세요"};
inline constexpr Phrase not_in_folder{"there is no file \"{0}\" inside the problem's folder",
                                      "문제 폴더 안에 \"{0}\" 파일이 없습니다"};
inline constexpr Phrase leaves_the_folder{
    "{0} is a link that leaves the problem's folder. Put a copy of the file in its place",
    "{0}: 문제 폴더 밖을 가리키는 링크입니다. 그 자리에 파일을 복사해 넣으세요"};
inline constexpr Phrase name_is_taken{
    "two of the problem's files would be called {0}. Rename the one that is included or imported",
    "문제의 파일 두 개가 모두 {0}(으)로 저장됩니다. include하거나 import하는 파일의 이름을 "
    "바꾸세요"};
inline constexpr Phrase no_samples{"{0} has no sample. It needs a file such as 1.in",
                                   "{0} 폴더에 예제가 없습니다. 1.in 같은 파일이 있어야 합니다"};
inline constexpr Phrase empty_sample{"the sample {0} is empty",
                                     "예제 파일 {0}의 내용이 비어 있습니다"};
inline constexpr Phrase answer_without_input{
    "{0} is named like an answer. Give the sample's input before it",
    "{0} 파일은 정답 파일로 보입니다. 그 앞에 예제의 입력 파일을 쓰세요"};

// A broken reference or generator
inline constexpr Phrase helper_does_not_compile{
    "the problem's own program {0} does not compile:\n{1}",
    "문제에 포함된 프로그램 {0}의 컴파일에 실패했습니다:\n{1}"};
inline constexpr Phrase helper_crashes{"it crashes: {0}", "오류가 납니다: {0}"};
inline constexpr Phrase helper_status{"exit status {0}", "종료 코드 {0}"};
inline constexpr Phrase helper_is_slow{"it runs out of time", "시간이 초과됩니다"};
inline constexpr Phrase helper_needs_memory{"it runs out of memory", "메모리가 초과됩니다"};
inline constexpr Phrase helper_prints_much{"it prints more than 512 KB", "출력이 512KB를 넘습니다"};
inline constexpr Phrase helper_prints_nothing{"it prints nothing", "아무것도 출력하지 않습니다"};
inline constexpr Phrase lines_differ{"line {0} is {1} against {2}",
                                     "{0}번째 줄이 각각 {1}, {2}입니다"};
inline constexpr Phrase references_differ{"{0} and {1} differ: {2}",
                                          "{0}, {1}의 출력이 다릅니다: {2}"};
inline constexpr Phrase reference_varies{
    "the reference's output varies from run to run, so no solution can be judged by it. Mend {0}, "
    "or add a checker if several answers are right. In two runs, {1}. The input:\n{2}",
    "기준 풀이의 출력이 실행할 때마다 달라서 채점할 수 없습니다. {0} 파일을 고치거나, 정답이 여러 "
    "개라면 채점 프로그램(checker)을 추가하세요. 두 번 실행한 결과: {1}. 입력:\n{2}"};
inline constexpr Phrase checker_says{"The problem's checker says: {0}",
                                     "문제의 채점 프로그램: {0}"};
inline constexpr Phrase checker_fails{
    "the problem's checker must exit with 0, 1 or 2, and fails: {0}. The input:\n{1}",
    "문제의 채점 프로그램은 0, 1, 2 중 하나로 종료해야 하는데 실패했습니다: {0}. 입력:\n{1}"};
inline constexpr Phrase checker_rejects_the_answer{
    "the problem's checker {0} rejects the reference's own answer ({1}). The input:\n{2}",
    "문제의 채점 프로그램({0})이 기준 풀이의 답을 틀렸다고 합니다({1}). 입력:\n{2}"};
inline constexpr Phrase generator_fails{"the problem's generator fails with the seed {0}: {1}",
                                        "문제의 생성기가 시드 {0}에서 실패합니다: {1}"};
inline constexpr Phrase sample_is_refused{"the references give no answer to the sample {0}: {1}",
                                          "기준 풀이가 예제 {0}의 답을 내지 못합니다: {1}"};
inline constexpr Phrase sample_is_answered_otherwise{
    "the reference {0} does not give the answer that goes with {1}: {2}",
    "기준 풀이 {0}의 출력이 {1} 예제의 정답과 다릅니다: {2}"};

}  // namespace gridstep::say
