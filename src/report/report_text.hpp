#pragma once

#include <span>

#include "render/text_style.hpp"
#include "report/report.hpp"

namespace gridstep {

std::string report_text(const Report& report, const TextStyle& style);
std::string class_table(std::span<const Report> reports, const TextStyle& style);

}  // namespace gridstep
