// What a command may write over. Not even --force replaces a source, or a file that is `read`.
#pragma once

#include "native/check/keep.hpp"
#include "native/cli/command.hpp"
#include "native/system/files.hpp"

namespace gridstep::cli {

/// Throws unless a page or picture may be written there. Without --force, the only file that one
/// replaces is an empty one, or an unedited page or picture of ours. Call it before the work.
void require_replaceable(const Request& request, const Path& path, const std::vector<Path>& read);

/// Without --force, it writes nothing if one of the files is there and holds something else.
void write_cases(const Request& request, const CaseFiles& files, const std::vector<Path>& read);

}  // namespace gridstep::cli
