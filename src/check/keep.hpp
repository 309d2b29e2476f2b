// Keeping inputs: as files, or as a command that gives one again.
#pragma once

#include "report/report.hpp"
#include "runner/protocol.hpp"
#include "system/files.hpp"

namespace gridstep {

/// Writes NAME.in and NAME.out for each case. Unless `force`, it writes nothing if one of those
/// files is there and holds something else.
void write_cases(const Path& folder, const Plan& cases, bool force, bool as_program_input = false);

/// A case that is named after its content, so that it can never replace another.
PlannedCase named_by_content(const Problem& problem, const CasePtr& input);
/// The counterexample and each diagnosis's input.
Plan cases_to_save(const Report& report);

/// Quoted for a POSIX shell.
std::string shell_line(const Words& words);
/// `check` is the command without --input, and `folder` where the input was saved, if it was.
std::string rerun_command(const Report& report, Words check, const std::optional<Path>& folder);

}  // namespace gridstep
