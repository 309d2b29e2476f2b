#pragma once

#include <span>

#include "view/report/report.hpp"
#include "view/text/text_style.hpp"

namespace gridstep {

std::string report_text(const Report& report, const TextStyle& style);
std::string class_table(std::span<const Report> reports, const TextStyle& style);

}  // namespace gridstep
