#pragma once

#include "model/problem.hpp"
#include "render/text_style.hpp"

namespace gridstep {

/// The numbered rules, the formats, the limits and the first sample.
std::string rules_text(const Problem& problem, const TextStyle& style);

}  // namespace gridstep
