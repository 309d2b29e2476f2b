// The few warnings of a compiler that point at a wrong answer, in a learner's words.
#pragma once

#include <vector>

#include "core/message.hpp"

namespace gridstep {

/// For gcc. clang has all of its own in -Wall.
std::vector<std::string> warning_flags();

struct CompilersWarning {
  enum class Kind {
    risk,            ///< Accepted solutions often have it too.
    slip,            ///< The line can hardly be meant as it is written.
    missing_return,  ///< The line is the end of the function.
  };

  Kind kind;
  int line;
  Message meaning;  ///< It goes on from "line 12".
  Message text;
};

/// Those in the compiler's `log` that are about `file`, one for each line.
std::vector<CompilersWarning> warnings_in(std::string_view log, std::string_view file);

}  // namespace gridstep
