// Keeping inputs as files.
#pragma once

#include "report/report.hpp"
#include "system/files.hpp"

namespace gridstep {

/// Writes NAME.in and NAME.out for each case. Unless `force`, it writes nothing if one of those
/// files is there and holds something else.
void write_cases(const Path& folder, const Plan& cases, bool force, bool as_program_input = false);

/// The counterexample and each diagnosis's input.
Plan cases_to_save(const Report& report);

}  // namespace gridstep
