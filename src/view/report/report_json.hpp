#pragma once

#include "view/report/report.hpp"

namespace gridstep {

/// One line of `check --json`, as docs/commands.md describes it.
std::string report_json_line(const Report& report, Lang lang);

}  // namespace gridstep
