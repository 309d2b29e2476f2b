#pragma once

#include "core/stream.hpp"

namespace gridstep {

/// Turns UTF-16 and UTF-32, with or without a byte order mark, into UTF-8, and passes anything
/// else through. Reads the first bytes of `raw` at once.
Source decoded(Source raw);

}  // namespace gridstep
