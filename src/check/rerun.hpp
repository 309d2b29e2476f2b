#pragma once

#include "report/report.hpp"
#include "runner/protocol.hpp"
#include "system/files.hpp"

namespace gridstep {

/// A line for a POSIX shell that checks the counterexample again. `check` is the command without
/// --input, and `folder` where the input was saved, if it was.
std::string rerun_command(const Report& report, Words check, const std::optional<Path>& folder);

}  // namespace gridstep
