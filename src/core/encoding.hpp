// Bytes become text through iconv. Nothing is guessed from how they look.
#pragma once

#include <string>

#include "core/stream.hpp"

namespace gridstep {

struct Decoded {
  std::string text;  ///< In UTF-8.
  std::size_t bytes_used;
};

/// Decodes `bytes` as far as they are valid in `encoding`.
Decoded decode(std::string_view bytes, const char* encoding);

/// The UTF-16 that a byte order mark at the start declares, or null.
const char* marked_encoding(std::string_view bytes);

/// As editors and zip programs in Korea write text: UTF-16 with its mark, UTF-8, or else CP949.
/// Bytes that are none of these stay as they are.
std::string decoded_text(std::string_view bytes);

/// Turns marked UTF-16 into UTF-8, and passes all else through. Reads the first bytes at once.
Source decoded(Source raw);

}  // namespace gridstep
