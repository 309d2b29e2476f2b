// From what the user names to the files that are meant.
#pragma once

#include <vector>

#include "native/system/files.hpp"

namespace gridstep {

struct FoundFile {
  Path path;
  std::optional<Message> trouble;  ///< Why it cannot be checked, if that is plain already.
  bool is_passed_over = false;     ///< It lies in a folder, and is no source. That is no error.
};

/// A folder stands for the files in it, at any depth, but for hidden ones. Those in a language that
/// we do not know are passed over, unless `any_language`.
std::vector<FoundFile> collect_solutions(const std::vector<std::string>& named, bool any_language);

/// A folder stands for its *.in files, or for all but its *.out files if it has none.
std::vector<Path> collect_inputs(const Path& named);

}  // namespace gridstep
