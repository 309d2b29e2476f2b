// Finds what makes a source work in Visual Studio or an editor, and not on a judge.
#pragma once

#include "check/submission.hpp"
#include "conclusion/evidence.hpp"

namespace gridstep {

std::vector<Habit> habits_behind_refusal(const Submission& submission,
                                         std::string_view compiler_text);
std::vector<Habit> habits_behind_failure(const Submission& submission, const Outcome& outcome);

}  // namespace gridstep
