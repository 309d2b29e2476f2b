// Writes a first format for a user's own problem, from its samples.
#pragma once

#include <limits>

#include "core/message.hpp"

namespace gridstep {

struct DraftSample {
  std::string input;  ///< It has only those spaces that matter, and any blank lines.
  int lines_of_answer = std::numeric_limits<int>::max();  ///< If that is known.
  bool needs_its_blank_lines = false;
};

/// The formats that fit all of the samples, the likeliest first. Their comments say what was
/// guessed. Each range is what the samples show, but that small sizes get some room.
std::vector<Message> draft_formats(const std::vector<DraftSample>& samples);

}  // namespace gridstep
