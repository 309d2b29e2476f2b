#pragma once

#include "engine/model/problem.hpp"
#include "view/text/text_style.hpp"

namespace gridstep {

/// The numbered rules, the formats, the limits and the first sample.
std::string rules_text(const Problem& problem, const TextStyle& style);

}  // namespace gridstep
