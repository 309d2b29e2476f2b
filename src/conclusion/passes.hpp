#pragma once

#include "conclusion/conclusion.hpp"

namespace gridstep {

/// Says what a pass rests on, and whether that is enough.
void conclude_pass(const Evidence& evidence, Conclusion& conclusion);

}  // namespace gridstep
