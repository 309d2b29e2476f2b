#pragma once

#include <string_view>

#include "core/scanner.hpp"

namespace gridstep {

/// How a problem's input begins, as far as telling it from a title needs.
struct Opening {
  /// How many numbers its first line has.
  int header_numbers;
  /// These recognise a first or a later line that is input, although it is not plain numbers.
  std::function<bool(std::string_view line)> is_header;
  std::function<bool(std::string_view line)> is_body;
};

/// Passes what people paste above an input: blank lines, a code fence and titles, in any encoding
/// that keeps ASCII as it is. Passes no text unless something like an input follows it.
void skip_preamble(Scanner& scanner, const Opening& opening);

}  // namespace gridstep
