// What the parser says of a bad input.
#pragma once

#include "core/message.hpp"

namespace gridstep::ball::say {

inline constexpr Phrase row_count{"the number of rows n", "행의 수 n"};
inline constexpr Phrase column_count{"the number of columns m", "열의 수 m"};
inline constexpr Phrase target_row{"the target's row x", "도착점의 행 x"};
inline constexpr Phrase target_column{"the target's column y", "도착점의 열 y"};
inline constexpr Phrase query_count{"the number of queries q", "쿼리의 수 q"};
inline constexpr Phrase command{"a query's command", "쿼리의 방향 command"};
inline constexpr Phrase distance{"a query's distance", "쿼리의 이동 거리 dx"};
inline constexpr Phrase header{"n, m, x, y and q", "n, m, x, y, q 값"};
inline constexpr Phrase a_query_line{"a command and a distance", "방향과 이동 거리"};
inline constexpr Phrase the_queries{"the queries", "쿼리 목록"};
inline constexpr Phrase a_list{"the list of queries, as in [[2, 1], [0, 1]]",
                               "[[2, 1], [0, 1]] 형태의 쿼리 목록"};
inline constexpr Phrase a_query{"a query, as in [2, 1]", "[2, 1] 형태의 쿼리"};
inline constexpr Phrase comma_or{R"("," or "{0}")", R"("," 또는 "{0}")"};
inline constexpr Phrase an_argument{"the name of an argument not yet given ({0})",
                                    "아직 나오지 않은 인자의 이름 ({0})"};
inline constexpr Phrase too_many_queries{"expected at most {0} queries here, found more",
                                         "여기서 쿼리는 최대 {0}개인데 그보다 많습니다"};

}  // namespace gridstep::ball::say
