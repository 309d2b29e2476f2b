#pragma once

#include <memory>
#include <span>

#include "native/pixels/cairo.hpp"
#include "view/picture/svg.hpp"

namespace gridstep {

/// Carries out pictures of one size as pixels.
class Raster {
 public:
  /// Throws a Failure if the libraries are missing, or the size is too large.
  Raster(const Symbols& symbols, const Picture& like, const PictureStyle& style);

  /// The picture as it is at `progress`, from 0 to 1. Throws a Failure if a font is missing.
  void draw(const Picture& picture, double progress = 1);

  int width() const { return width_; }
  int height() const { return height_; }
  /// Row by row, as 0x??RRGGBB.
  std::span<const std::uint32_t> pixels() const;
  std::string png_file() const;

 private:
  template <typename Thing>
  using Owned = std::unique_ptr<Thing, void (*)(Thing*)>;

  struct Canvas {
    Owned<Cairo::Surface> surface;
    Owned<Cairo::Context> context;
  };

  /// A small symbol, drawn once about the middle of a square.
  struct Stamp {
    int reach;
    std::optional<Canvas> canvas;
  };

  Canvas new_canvas(int format, int width, int height) const;
  const Stamp& stamp_of(std::size_t symbol);
  void draw_symbol(Cairo::Context* context, const Symbol& symbol, const Pose& pose) const;
  void draw_figure(Cairo::Context* context, const Figure& figure) const;
  void draw_label(Cairo::Context* context, const Label& label) const;
  void use_paint(Cairo::Context* context, Paint paint) const;

  const Cairo& cairo_ = Cairo::get();
  const Symbols& symbols_;
  PictureStyle style_;
  double scale_;
  int width_;
  int height_;
  Canvas canvas_;
  std::map<std::size_t, Stamp> stamps_;
};

}  // namespace gridstep
