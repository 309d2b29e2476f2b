#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "view/picture/paint.hpp"

struct st_gif;

namespace gridstep {

/// Encodes frames in the theme's colours, and in mixtures of them for smooth edges.
class GifWriter {
 public:
  GifWriter(int width, int height, Theme theme);
  GifWriter(const GifWriter&) = delete;
  GifWriter& operator=(const GifWriter&) = delete;

  void add(std::span<const std::uint32_t> pixels, int centiseconds);
  /// The whole file, with `comment` at its end.
  std::string finish(std::string_view comment);

 private:
  std::uint8_t nearest(std::uint32_t colour);

  std::vector<std::uint32_t> palette_;
  std::vector<std::uint8_t> known_;  // For each colour, 1 + its place in the palette, or 0.
  std::string bytes_;
  std::unique_ptr<st_gif, int (*)(st_gif*)> gif_;
};

}  // namespace gridstep
