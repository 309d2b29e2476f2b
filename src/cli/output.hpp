#pragma once

#include "cli/command.hpp"
#include "system/files.hpp"

namespace gridstep::cli {

/// Throws unless a page or picture may be written there. Without --force, the only file that one
/// replaces is an empty one, or an unedited page or picture of ours. Call it before the work.
void require_replaceable(const Request& request, const Path& path);

}  // namespace gridstep::cli
