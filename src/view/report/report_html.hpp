#pragma once

#include <span>

#include "view/page/document.hpp"
#include "view/report/report.hpp"

namespace gridstep {

/// A page with each solution's report, after a table of them if there are several.
std::string report_page(std::span<const Report> reports, const PageStyle& style);

}  // namespace gridstep
