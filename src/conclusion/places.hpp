// Which lines a report points at.
#pragma once

#include "conclusion/evidence.hpp"

namespace gridstep {

struct SuspectLine {
  int line;
  std::string code;
  Message message;
  /// The line as it would work. It may be several lines, or none.
  std::optional<std::string> edit;
};

struct Places {
  std::vector<SuspectLine> lines;  ///< Where a fault is, the likeliest first.
  std::vector<Message> symptoms;   ///< Of lines where a fault only shows.
  bool has_edit = false;
};

/// Whether the solution passes a whole check after one edit, and so has one fault.
bool is_mended_whole(const Evidence& evidence);

/// `names` are the mistakes that the report names.
Places places_in(const Evidence& evidence, const std::vector<Diagnosis>& names);

}  // namespace gridstep
