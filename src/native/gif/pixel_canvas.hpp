#pragma once

#include <span>

#include "view/picture/canvas.hpp"

namespace gridstep {

/// Draws with smooth edges into pixels. Cairo would add 5 ms to every start of the program.
class PixelCanvas : public Canvas {
 public:
  PixelCanvas(int width, int height, Theme theme);

  void draw(const Figure& figure) override;
  void write(const Label& label) override;
  void stamp(const Stamp& stamp) override;

  /// 0xRRGGBB, row by row.
  std::span<const std::uint32_t> pixels() const { return pixels_; }

 private:
  int width_;
  int height_;
  Theme theme_;
  std::vector<std::uint32_t> pixels_;
};

/// `share` of `over`, and the rest of `under`.
std::uint32_t mixed(std::uint32_t under, std::uint32_t over, double share);

}  // namespace gridstep
