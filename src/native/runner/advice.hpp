// What to change in a source that works in Visual Studio or an editor, and not on a judge.
#pragma once

#include "native/runner/languages.hpp"

namespace gridstep {

std::vector<Hint> advice_on_compile_error(const Submission& submission,
                                          std::string_view compiler_text);

/// For a run that ended in a runtime error. `path` is the user's file.
std::vector<Hint> advice_on_crash(const Submission& submission, const Path& path,
                                  const Outcome& outcome);

}  // namespace gridstep
