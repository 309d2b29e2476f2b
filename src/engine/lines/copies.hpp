// How the search for a line asks for copies of a solution to be run. It starts no process itself.
#pragma once

#include <exception>

#include "engine/model/outcome.hpp"

namespace gridstep {

/// A copy does not compile. Building throws it, or the first run does.
struct CopyRefused : std::exception {
  explicit CopyRefused(std::vector<int> its_lines) : lines(std::move(its_lines)) {}

  std::vector<int> lines;  ///< Those that the compiler complains of.
};

/// Builds another text in the solution's language. Its runs must be given each task's setting.
using BuildCopy = std::function<RunBatch(const std::string& text)>;

}  // namespace gridstep
