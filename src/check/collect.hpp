// From what the user names to the files that are meant.
#pragma once

#include <vector>

#include "system/files.hpp"

namespace gridstep {

/// A folder stands for the sources in it, at any depth, or for all its files if `any_language`.
/// Hidden files and folders are passed over.
std::vector<Path> collect_solutions(const std::vector<std::string>& named, bool any_language);

/// A folder stands for its *.in files, or for all but its *.out files if it has none.
std::vector<Path> collect_inputs(const Path& named);

}  // namespace gridstep
