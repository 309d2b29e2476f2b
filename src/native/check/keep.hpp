// Which files keep a set of inputs.
#pragma once

#include "native/system/files.hpp"
#include "view/report/report.hpp"

namespace gridstep {

/// NAME.in and NAME.out for each case, with what they hold.
using CaseFiles = std::map<Path, std::string>;

CaseFiles case_files(const Path& folder, const Plan& cases, bool as_program_input = false);

/// The counterexample and each diagnosis's input.
Plan cases_to_save(const Report& report);

}  // namespace gridstep
