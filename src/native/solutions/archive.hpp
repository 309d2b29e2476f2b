#pragma once

#include "native/solutions/collect.hpp"

namespace gridstep {

/// Unpacks its sources into a temporary folder, which goes with the last of the results. A folder
/// or a zip in it that has no file of a student's stands for itself, with that as its trouble.
std::vector<FoundFile> files_in_zip(const Path& zip, bool any_language);

}  // namespace gridstep
