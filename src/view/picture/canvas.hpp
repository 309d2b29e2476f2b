// What pictures are drawn on. There is one kind of figure, which SVG, the page's canvas and our
// own pixels can all draw alike.
#pragma once

#include <cmath>
#include <string>
#include <vector>

#include "view/picture/paint.hpp"

namespace gridstep {

struct Point {
  double x = 0;
  double y = 0;
};

constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
constexpr Point operator*(Point point, double factor) {
  return {point.x * factor, point.y * factor};
}
constexpr Point between(Point from, Point to, double share) { return from + (to - from) * share; }

/// Clockwise about the origin, since y points down.
inline Point rotated(Point point, double degrees) {
  const double angle = degrees * M_PI / 180;
  return {point.x * std::cos(angle) - point.y * std::sin(angle),
          point.x * std::sin(angle) + point.y * std::cos(angle)};
}

/// All that is within `radius` of the line through `points`, and inside it if `filled`. So one
/// point is a disc, and a filled square with a radius has round corners.
struct Figure {
  std::vector<Point> points;
  double radius = 0;
  Paint paint = Paint::text;
  bool filled = false;
};

/// Back to the first corner.
inline std::vector<Point> corners(Point low, Point high) {
  return {low, {high.x, low.y}, high, {low.x, high.y}, low};
}

enum class Anchor { start, middle, end };

struct Label {
  std::string text;
  Point at;  ///< At half the height of a capital.
  double size = 14;
  Anchor anchor = Anchor::start;
  Paint paint = Paint::text;
  double degrees = 0;
};

/// One of `icons()`, in place.
struct Stamp {
  std::size_t icon = 0;
  Point centre;
  double size = 0;
  double degrees = 0;
};

class Canvas {
 public:
  virtual ~Canvas() = default;
  virtual void draw(const Figure& figure) = 0;
  virtual void write(const Label& label) = 0;
  virtual void stamp(const Stamp& stamp) = 0;

  /// Is added to every position.
  Point origin;
};

}  // namespace gridstep
