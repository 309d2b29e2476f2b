#pragma once

#include "core/message.hpp"

namespace gridstep::say {

inline constexpr Phrase start_heading{"Start", "시작"};
inline constexpr Phrase end_heading{"End", "끝"};
inline constexpr Phrase from_to{"{0} to {1}", "{0} 이상 {1} 이하"};
inline constexpr Phrase no_such_turn{"there is no turn {0}: this game ends with turn {1}",
                                     "{0}번째 턴은 없습니다. 이 게임은 {1}번째 턴에 끝납니다"};

inline constexpr Phrase value_is{"{0} is {1}", "{0} 값이 {1}일"};
inline constexpr Phrase has_turns{"there are {0} turns", "턴이 {0}번일"};

}  // namespace gridstep::say
