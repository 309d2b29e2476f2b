#pragma once

#include "core/message.hpp"

namespace gridstep::say {

inline constexpr Phrase switch_theme{"Light / dark", "밝게 / 어둡게"};
inline constexpr Phrase go_first{"Go to the start", "처음으로"};
inline constexpr Phrase go_last{"Go to the end", "끝으로"};
inline constexpr Phrase turn_back{"Back one turn", "이전 턴"};
inline constexpr Phrase turn_forward{"Forward one turn", "다음 턴"};
inline constexpr Phrase phase_back{"Back one phase", "이전 단계"};
inline constexpr Phrase phase_forward{"Forward one phase", "다음 단계"};
inline constexpr Phrase play_or_pause{"Play or pause", "재생 / 일시 정지"};
inline constexpr Phrase speed_label{"Speed", "속도"};
inline constexpr Phrase turn_label{"Turn", "턴"};
inline constexpr Phrase step_label{"Step", "단계"};
inline constexpr Phrase link_label{"Link to this step", "이 단계의 링크"};
inline constexpr Phrase rule_in_force{"Rule {0}", "규칙 {0}"};
inline constexpr Phrase all_rules{"All the rules", "전체 규칙"};
inline constexpr Phrase marks_label{"On the timeline:", "타임라인 표시:"};
inline constexpr Phrase explosion_mark{"a clash", "충돌이나 파괴"};
inline constexpr Phrase escape_mark{"someone leaves", "탈출이나 탈락"};
inline constexpr Phrase cut_mark{"turns left out", "생략된 턴"};
inline constexpr Phrase end_mark{"end", "끝"};
inline constexpr Phrase keys_help{
    "Keys: Space plays, ← → step by phase, Shift ← → by turn, Home and End jump, + and − set the "
    "speed.",
    "단축키: Space 재생, ← → 단계 이동, Shift ← → 턴 이동, Home과 End 처음과 끝, +와 − 속도 조절."};
inline constexpr Phrase needs_script{"The replay needs JavaScript.",
                                     "리플레이를 보려면 JavaScript가 필요합니다."};

}  // namespace gridstep::say
