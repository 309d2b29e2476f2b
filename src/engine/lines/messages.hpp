#pragma once

#include "core/message.hpp"

namespace gridstep::say {

// Why the search could not be made
inline constexpr Phrase source_too_long{"the source has more than {0} words and signs.",
                                        "소스의 토큰이 {0}개를 넘습니다."};
inline constexpr Phrase copy_does_not_compile{
    "gridstep's edited copy of the source does not compile. That is its own limit, and no mistake "
    "of yours.",
    "gridstep이 고쳐 본 소스의 사본이 컴파일되지 않습니다. 풀이의 잘못이 아니라 gridstep의 "
    "한계입니다."};
inline constexpr Phrase copy_behaves_otherwise{
    "the copy in which gridstep tries edits does not pass and fail on the same inputs as the "
    "solution.",
    "gridstep이 수정을 시험하는 사본이 원래 풀이와 같은 입력에서 맞고 틀리지 않습니다."};
inline constexpr Phrase plain_runs_are_slow{
    "each run of this solution needs a process of its own, so only the {0} likeliest edits were "
    "tried, and none of them mends it.",
    "이 풀이는 실행할 때마다 새 프로세스가 필요해서 가능성이 높은 수정 {0}개만 시험했고, 그중에는 "
    "맞는 것이 없었습니다."};

}  // namespace gridstep::say
