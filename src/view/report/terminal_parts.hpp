// The larger parts of the report in a terminal.
#pragma once

#include "view/report/report.hpp"
#include "view/text/text_style.hpp"

namespace gridstep {

/// The answer and the output side by side, with their first difference in view.
std::string comparison_text(const Trial& trial, const TextStyle& style);

/// The right game around the report's moment, beside what the solution wrote to standard error.
std::string replay_text(const Report& report, const Case& input, const TextStyle& style);

/// Of those frames, only the one that the moment opens on.
std::string moment_text(const Report& report, const Case& input, const TextStyle& style);

std::string divergence_text(const Divergence& divergence, int origin, const TextStyle& style);

}  // namespace gridstep
