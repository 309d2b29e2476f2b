#pragma once

#include "core/message.hpp"

namespace gridstep::say {

inline constexpr Phrase browser_has_no_exceptions{
    "C++ in the browser has no throw or try. That is a limit of this page, and no mistake of "
    "yours: the command line can check this solution.",
    "브라우저의 C++에서는 throw와 try를 쓸 수 없습니다. 풀이의 잘못이 아니라 이 페이지의 한계이며, "
    "명령줄 프로그램으로는 검사할 수 있습니다."};
inline constexpr Phrase browser_lacks{
    "The solution needs something that this page lacks ({0}). If the judge has it, check the "
    "solution on the command line.",
    "이 페이지에 없는 기능을 풀이가 씁니다({0}). 채점기에 있는 기능이라면 명령줄 프로그램으로 "
    "검사하세요."};
inline constexpr Phrase clang_refuses{
    "This page compiles with clang, which refuses the solution ({0}). A judge's gcc may accept it. "
    "Write that part in another way, or check the solution on the command line.",
    "이 페이지의 컴파일러인 clang이 풀이를 컴파일하지 못합니다({0}). 채점기의 gcc에서는 컴파일될 "
    "수도 "
    "있습니다. 그 부분을 다르게 쓰거나 명령줄 프로그램으로 검사하세요."};
inline constexpr Phrase on_line{"line {0}: {1}", "{0}번째 줄: {1}"};
inline constexpr Phrase browser_stack_is_full{
    "The solution recursed deeper than a browser allows, which is far less than a judge does. So "
    "this page cannot tell whether the recursion ends. The command line can.",
    "재귀가 브라우저가 허용하는 깊이를 넘었습니다. 브라우저의 한도는 채점기보다 훨씬 낮아서, "
    "재귀가 끝나는지 이 페이지에서는 알 수 없습니다. 명령줄 프로그램으로 검사하세요."};
inline constexpr Phrase browser_is_slow{
    "The solution was right until a large input took too long. Code runs slower in a browser, so "
    "that says little about the judge. The command line measures it properly.",
    "큰 입력에서 시간이 너무 오래 걸리기 전까지는 모두 맞았습니다. 브라우저에서는 코드가 더 느리게 "
    "실행되므로 채점기에서도 그렇다고는 할 수 없습니다. 시간은 명령줄 프로그램으로 확인하세요."};
inline constexpr Phrase memory_is_not_measured{
    "The solution makes gigabytes of arrays in one run. A browser cannot tell how much of that it "
    "keeps, so it was stopped. The command line measures its memory.",
    "풀이가 한 번 실행하는 동안 배열을 수 GB만큼 만듭니다. 그중 얼마를 계속 쓰는지 브라우저에서는 "
    "알 "
    "수 없어 중단했습니다. 메모리는 명령줄 프로그램으로 확인하세요."};
inline constexpr Phrase streams_are_mixed{
    "The solution calls sync_with_stdio(false), and has both cout and printf, or both cin and "
    "scanf. On a judge their text can then come out of order, which this page cannot show. Keep to "
    "one kind, or check the solution on the command line.",
    "sync_with_stdio(false)를 호출하면서 cout과 printf, 또는 cin과 scanf를 함께 씁니다. "
    "채점기에서는 "
    "입출력 순서가 뒤섞일 수 있는데 이 페이지에서는 재현되지 않습니다. 한 종류만 쓰거나 명령줄 "
    "프로그램으로 검사하세요."};
inline constexpr Phrase set_order_differs{
    "The solution's result depends on the order in which it walks a set, and that order is another "
    "in the browser than on a judge. Sort the set first, or check the solution on the command "
    "line.",
    "set을 순회하는 순서에 따라 풀이의 결과가 달라지는데, 그 순서가 브라우저와 채점기에서 "
    "다릅니다. "
    "먼저 정렬하거나 명령줄 프로그램으로 검사하세요."};
inline constexpr Phrase ends_without_value{
    "The function on line {0} has ended without the value that it must return. With a judge's "
    "compiler the program may then crash or never end. Add the return, or make the function void, "
    "and check again.",
    "{0}번째 줄의 함수가 반환할 값 없이 끝났습니다. 채점기의 컴파일러에서는 이때 프로그램이 죽거나 "
    "끝나지 않을 수 있습니다. return을 넣거나 함수를 void로 바꾼 뒤 다시 검사하세요."};
inline constexpr Phrase right_here{"Every answer was right here, but a judge's may differ.",
                                   "여기서는 모두 맞았지만 채점기에서는 다를 수 있습니다."};
inline constexpr Phrase index_outside_array{
    "Line {0} uses the index {1}, which is outside its array.",
    "{0}번째 줄이 배열 범위를 벗어난 인덱스({1})를 씁니다."};
inline constexpr Phrase outside_container{
    "The solution uses an index outside a vector or a string, or takes from an empty container.",
    "풀이가 vector나 string의 범위를 벗어난 인덱스를 쓰거나, 빈 컨테이너에서 값을 꺼냅니다."};
inline constexpr Phrase mend_it_first{
    "What it finds there differs between a browser and a judge. Mend that and check again, or use "
    "the command line.",
    "그 자리에 든 값은 브라우저와 채점기에서 다릅니다. 그 부분을 고친 뒤 다시 검사하거나 명령줄 "
    "프로그램을 쓰세요."};
inline constexpr Phrase stray_memory_differs{
    "memory is laid out otherwise in the browser. After a read or a write outside an array, a "
    "judge "
    "may give another verdict.",
    "브라우저에서는 메모리 배치가 다릅니다. 배열 밖을 읽거나 쓰는 풀이는 채점기에서 다른 결과가 "
    "나올 수 있습니다."};
inline constexpr Phrase hash_order_differs{
    "it walks an unordered_map or an unordered_set, whose order is another in the browser than on "
    "a judge. With map or set, the order is the same everywhere.",
    "unordered_map이나 unordered_set을 순회하는데, 그 순서는 브라우저와 채점기에서 다릅니다. "
    "map이나 set은 어디서나 순서가 같습니다."};
inline constexpr Phrase hash_order_may_be_the_cause{
    "The solution failed here, but it walks an unordered_map or an unordered_set, whose order is "
    "another in the browser than on a judge. Write map or set and check again, or use the command "
    "line.",
    "여기서는 틀렸지만, 풀이가 순회하는 unordered_map이나 unordered_set의 순서는 브라우저와 "
    "채점기에서 다릅니다. map이나 set으로 바꿔 다시 검사하거나 명령줄 프로그램을 쓰세요."};
inline constexpr Phrase long_is_short_here{
    "long has 32 bits in the browser, and 64 on most judges. long long has 64 in both.",
    "long은 브라우저에서 32비트이고 대부분의 채점기에서는 64비트입니다. long long은 어디서나 "
    "64비트입니다."};
inline constexpr Phrase long_may_be_the_cause{
    "The solution failed here, but it uses long, which has only 32 bits in the "
    "browser. It may be right on the judge. Write long long, and check again.",
    "여기서는 틀렸지만, 풀이가 쓰는 long은 브라우저에서만 32비트입니다. "
    "채점기에서는 맞을 수 있습니다. long long으로 바꾸고 다시 검사하세요."};
inline constexpr Phrase reads_unset_value{
    "The solution's result depends on memory that it never sets, such as a variable that is "
    "declared without a value.",
    "초기화하지 않은 변수처럼, 값을 넣은 적 없는 메모리에 따라 풀이의 결과가 달라집니다."};

}  // namespace gridstep::say
