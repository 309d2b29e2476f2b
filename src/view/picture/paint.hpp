// The colours of every picture and page.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "engine/model/scene.hpp"

namespace gridstep {

enum class Theme { light, dark };

/// The first eight are the tints, in their order, and the next eight their pale forms.
enum class Paint {
  blue,
  red,
  green,
  orange,
  violet,
  teal,
  brown,
  grey,
  pale_blue,
  pale_red,
  pale_green,
  pale_orange,
  pale_violet,
  pale_teal,
  pale_brown,
  pale_grey,
  firm_brown,
  strong_brown,
  yellow,
  paper,
  cell,
  line,
  text
};

constexpr Paint paint_of(Tint tint) { return static_cast<Paint>(tint); }
constexpr Paint pale(Tint tint) {
  return static_cast<Paint>(static_cast<int>(tint) + static_cast<int>(Paint::pale_blue));
}

struct Swatch {
  std::string_view name;
  std::uint32_t light;
  std::uint32_t dark;

  constexpr std::uint32_t in(Theme theme) const { return theme == Theme::dark ? dark : light; }
};

/// In the order of Paint.
inline constexpr std::array swatches{
    Swatch{"blue", 0x2160DB, 0x74A7FF},        Swatch{"red", 0xD02F3A, 0xFF7B82},
    Swatch{"green", 0x14864B, 0x4CD08A},       Swatch{"orange", 0xB35900, 0xFFAE5C},
    Swatch{"violet", 0x7C3AD8, 0xC29BFF},      Swatch{"teal", 0x0A7C8C, 0x4FD1DF},
    Swatch{"brown", 0x7D6230, 0xCDB483},       Swatch{"grey", 0x626B7F, 0x9AA3B7},
    Swatch{"pale-blue", 0xCFDFFB, 0x26395E},   Swatch{"pale-red", 0xFAD3D5, 0x582C33},
    Swatch{"pale-green", 0xC9EBD7, 0x1F4634},  Swatch{"pale-orange", 0xFCE0BD, 0x543C1F},
    Swatch{"pale-violet", 0xDFD0F8, 0x45366B}, Swatch{"pale-teal", 0xC4EAEF, 0x1C464D},
    Swatch{"pale-brown", 0xE6DAC3, 0x463F33},  Swatch{"pale-grey", 0xE1E4EC, 0x2D3442},
    Swatch{"firm-brown", 0xD3BF9A, 0x5D513C},  Swatch{"strong-brown", 0xBBA06F, 0x786644},
    Swatch{"yellow", 0xF7A815, 0xFFC94D},      Swatch{"paper", 0xFFFFFF, 0x14171F},
    Swatch{"cell", 0xF5F6F9, 0x1E222D},        Swatch{"line", 0xD5D9E2, 0x3A4152},
    Swatch{"text", 0x1B2030, 0xECEFF6}};

constexpr const Swatch& swatch_of(Paint paint) {
  return swatches.at(static_cast<std::size_t>(paint));
}

}  // namespace gridstep
