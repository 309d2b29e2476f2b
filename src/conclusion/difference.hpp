// Where a solution's output first differs from the answer.
#pragma once

#include <optional>

#include "engine/search/trials.hpp"

namespace gridstep {

struct Difference {
  std::size_t line;    ///< From 0, as the column is.
  std::size_t column;  ///< In bytes, which are characters, since all before it is the answer's.
  Message text;
};

/// Nothing but for a wrong answer.
std::optional<Difference> difference_in(const Trial& trial);

}  // namespace gridstep
