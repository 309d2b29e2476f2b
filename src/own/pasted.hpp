// From an input as people paste and save it to the input that they mean.
#pragma once

#include "own/problem.hpp"

namespace gridstep {

/// Without what can be no part of an input: a byte order mark, a title, code fences and carriage
/// returns. Its last line is ended.
std::string unwrapped(std::string_view text);

/// Each run of spaces is one plain space, and none is at an end of a line.
std::string with_tidy_spaces(std::string_view text);
std::string without_blank_lines(std::string_view text);
inline std::string tidied(std::string_view text) {
  return without_blank_lines(with_tidy_spaces(text));
}

/// Stray spaces and blank lines go, unless the references cannot read the input without them, or
/// they may be data and change the answer.
std::string as_meant(std::string_view pasted, OwnPrograms& programs);

}  // namespace gridstep
