#pragma once

#include "native/runner/protocol.hpp"
#include "native/system/files.hpp"
#include "view/report/report.hpp"

namespace gridstep {

/// Quoted for a POSIX shell.
std::string shell_line(const Words& words);

/// The shell line that checks the counterexample again. `check` is the command without
/// --input, and `folder` where the input was saved, if it was.
std::string rerun_command(const Report& report, Words check, const std::optional<Path>& folder);

}  // namespace gridstep
