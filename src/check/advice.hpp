// What to change in a source that works in Visual Studio or an editor, and not on a judge.
#pragma once

#include "check/submission.hpp"
#include "engine/model/outcome.hpp"

namespace gridstep {

std::vector<Hint> advice_on_compile_error(const Submission& submission,
                                          std::string_view compiler_text);

std::vector<Hint> advice_on_crash(const Submission& submission, const Outcome& outcome);

}  // namespace gridstep
