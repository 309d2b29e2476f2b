#pragma once

#include "core/message.hpp"

namespace gridstep::say {

inline constexpr Phrase rule_number{"rule {0}", "규칙 {0}"};
inline constexpr Phrase more_events{"… and {0} more.", "… 외 {0}건."};
inline constexpr Phrase answer_label{"Answer", "정답"};
inline constexpr Phrase window_note{"Rows {0} to {1} and columns {2} to {3} of a {4}×{5} board.",
                                    "{4}×{5} 보드 중 {0}~{1}행, {2}~{3}열입니다."};
inline constexpr Phrase stack_mark{"several in one cell", "한 칸에 여럿"};
inline constexpr Phrase shared_mark{"both in one cell", "둘 다 같은 칸에 있음"};
inline constexpr Phrase facing_mark{"the way it faces", "바라보는 방향"};
inline constexpr Phrase input_label{"Input", "입력"};
inline constexpr Phrase output_label{"Output", "출력"};
inline constexpr Phrase limits_label{"Limits", "제한"};
inline constexpr Phrase judge_label{"Judge", "채점기"};
inline constexpr Phrase engine_label{"gridstep solve", "gridstep solve 명령"};
inline constexpr Phrase sample_label{"Sample {0}", "예제 {0}"};

}  // namespace gridstep::say
