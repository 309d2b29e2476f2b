// The few warnings of gcc that point at a wrong answer, in a learner's words.
#pragma once

#include "native/runner/protocol.hpp"

namespace gridstep {

Words warning_flags();

/// Those in the compiler's `log` that are about `file`, one for each line and a few in all.
std::vector<Message> warnings_in(std::string_view log, std::string_view file);

}  // namespace gridstep
