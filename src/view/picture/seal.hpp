// Every page and picture ends with a fingerprint of itself. One that still fits it holds no work of
// the user's, so a later one may replace it.
#pragma once

#include "core/fingerprint.hpp"

namespace gridstep {

/// A writer puts this in a comment at the file's end.
inline constexpr std::string_view blank_seal = "gridstep seal 0000000000000000";

/// `file` with its seal filled in; empty if it has no seal near its end.
inline std::string sealed(std::string file) {
  const std::string_view label = blank_seal.substr(0, blank_seal.find('0'));
  const std::size_t at = file.rfind(label);
  if (at == std::string::npos || file.size() - at > blank_seal.size() + 16) return "";
  const std::string digits = fingerprint(std::string_view(file).substr(0, at));
  return file.replace(at + label.size(), digits.size(), digits);
}

}  // namespace gridstep
