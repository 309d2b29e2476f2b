#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace gridstep {

/// Sixteen hexadecimal digits (FNV-1a). It tells accidents apart, and is not proof against forgery.
inline std::string fingerprint(std::string_view bytes) {
  std::uint64_t hash = 0xCBF29CE484222325U;
  for (const char byte : bytes) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3U;
  std::string digits;
  for (int shift = 60; shift >= 0; shift -= 4) digits += "0123456789abcdef"[hash >> shift & 15U];
  return digits;
}

}  // namespace gridstep
