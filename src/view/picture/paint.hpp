// The colours of every picture and page.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace gridstep {

enum class Theme { light, dark };

enum class Paint {
  paper,
  cell,
  shade,
  line,
  faint,
  text,
  weak,
  firm,
  strong,
  goal,
  hero,
  enemy,
  blast,
  accent,
  area
};

struct Swatch {
  std::string_view name;
  std::uint32_t light;
  std::uint32_t dark;

  constexpr std::uint32_t in(Theme theme) const { return theme == Theme::dark ? dark : light; }
};

/// In the order of Paint.
inline constexpr std::array swatches{
    Swatch{"paper", 0xFFFFFF, 0x14171F},  Swatch{"cell", 0xF5F6F9, 0x1E222D},
    Swatch{"shade", 0xE7EAF0, 0x292F3D},  Swatch{"line", 0xD5D9E2, 0x3A4152},
    Swatch{"faint", 0x626B7F, 0x9AA3B7},  Swatch{"text", 0x1B2030, 0xECEFF6},
    Swatch{"weak", 0xE6DAC3, 0x463F33},   Swatch{"firm", 0xD3BF9A, 0x5D513C},
    Swatch{"strong", 0xBBA06F, 0x786644}, Swatch{"goal", 0x14864B, 0x4CD08A},
    Swatch{"hero", 0x2160DB, 0x74A7FF},   Swatch{"enemy", 0xD02F3A, 0xFF7B82},
    Swatch{"blast", 0xF7A815, 0xFFC94D},  Swatch{"accent", 0x7C3AD8, 0xC29BFF},
    Swatch{"area", 0xDFD0F8, 0x45366B}};

constexpr const Swatch& swatch_of(Paint paint) {
  return swatches.at(static_cast<std::size_t>(paint));
}

}  // namespace gridstep
