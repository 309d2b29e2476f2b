// A pixel takes as much of a figure's colour as its distance from the figure says.
#include "native/gif/pixel_canvas.hpp"

#include <algorithm>

#include "core/geometry.hpp"
#include "native/gif/lettering.hpp"
#include "view/picture/icons.hpp"

namespace gridstep {
namespace {

double dot(Point a, Point b) { return (a.x * b.x) + (a.y * b.y); }

/// From the figure's line; negative inside a filled one.
double signed_distance(const Figure& figure, Point pixel) {
  Point from = figure.filled ? figure.points.back() : figure.points.front();
  double least = dot(pixel - from, pixel - from);
  bool inside = false;
  for (const Point to : figure.points) {
    const Point side = to - from;
    const double along = std::clamp(dot(pixel - from, side) / (dot(side, side) + 1e-9), 0.0, 1.0);
    const Point gap = pixel - between(from, to, along);
    least = std::min(least, dot(gap, gap));
    if ((from.y > pixel.y) != (to.y > pixel.y)) {
      inside = inside != (pixel.x < from.x + (pixel.y - from.y) / side.y * side.x);
    }
    from = to;
  }
  return figure.filled && inside ? -std::sqrt(least) : std::sqrt(least);
}

Rect pixels_near(const Figure& figure, Point origin) {
  const auto pixel_of = [origin](Point point) {
    return single_cell(
        {static_cast<int>(origin.y + point.y), static_cast<int>(origin.x + point.x)});
  };
  Rect bounds = pixel_of(figure.points.front());
  for (const Point point : figure.points) bounds = joined(bounds, pixel_of(point));
  return grown(bounds, static_cast<int>(figure.radius) + 1);
}

Figure placed(Figure figure, Point centre, double scale, double degrees) {
  for (Point& point : figure.points) point = centre + rotated(point, degrees) * scale;
  figure.radius *= scale;
  return figure;
}

}  // namespace

std::uint32_t mixed(std::uint32_t under, std::uint32_t over, double share) {
  const auto weight = static_cast<std::uint32_t>(share * 256);
  const auto channels = [=](std::uint32_t mask) {
    return ((under & mask) * (256 - weight) + (over & mask) * weight) >> 8 & mask;
  };
  return channels(0xFF00FF) | channels(0x00FF00);
}

PixelCanvas::PixelCanvas(int width, int height, Theme theme)
    : width_(width),
      height_(height),
      theme_(theme),
      pixels_(flat_index({height, 0}, width), swatch_of(Paint::paper).in(theme)) {}

void PixelCanvas::draw(const Figure& figure) {
  const std::uint32_t colour = swatch_of(figure.paint).in(theme_);
  const Rect near = overlap(pixels_near(figure, origin), whole_grid(height_, width_));
  for (int row = near.top; row <= near.bottom; ++row) {
    for (int col = near.left; col <= near.right;) {
      const double gap =
          signed_distance(figure, Point{col + 0.5, row + 0.5} - origin) - figure.radius;
      // So far from the edge, the next pixels are on the same side of it.
      const int run = std::clamp(static_cast<int>(std::abs(gap) - 0.5), 1, near.right + 1 - col);
      std::uint32_t* const pixel = &pixels_[flat_index({row, col}, width_)];
      if (gap < 0.5) std::fill_n(pixel, run, mixed(*pixel, colour, std::min(1.0, 0.5 - gap)));
      col += run;
    }
  }
}

void PixelCanvas::write(const Label& label) {
  Lettering text = lettering(label.text);
  const Point start{-text.width * static_cast<int>(label.anchor) / 2, 0};
  const Point at = label.at + rotated(start, label.degrees) * label.size;
  for (Figure& stroke : text.strokes) {
    stroke.paint = label.paint;
    draw(placed(std::move(stroke), at, label.size, label.degrees));
  }
}

void PixelCanvas::stamp(const Stamp& stamp) {
  for (const Figure& figure : icons()[stamp.icon]) {
    draw(placed(figure, stamp.centre, stamp.size, stamp.degrees));
  }
}

}  // namespace gridstep
