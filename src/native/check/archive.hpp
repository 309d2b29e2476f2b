#pragma once

#include "native/check/collect.hpp"

namespace gridstep {

/// Unpacks its sources into a temporary folder, which goes with the last of the results.
std::vector<FoundFile> files_in_zip(const Path& zip, bool any_language);

}  // namespace gridstep
