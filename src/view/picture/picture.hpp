// The display list. All that gridstep draws is a Picture: symbols, each put at some places. The
// page, SVG and the pixels of PNG and GIF only carry it out, and know nothing of boards.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "view/picture/paint.hpp"

namespace gridstep {

struct Point {
  double x = 0;
  double y = 0;

  friend auto operator<=>(const Point&, const Point&) = default;
};

constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
constexpr Point operator*(Point point, double factor) {
  return {point.x * factor, point.y * factor};
}
constexpr Point between(Point from, Point to, double share) { return from + (to - from) * share; }
/// Clockwise about the origin, since y points down.
Point rotated(Point point, double degrees);
/// Back to the first corner.
std::vector<Point> corners(Point low, Point high);

/// All that is within `radius` of the line through `points`, and inside it if `filled`. So one
/// point is a disc, and a filled square with a radius has round corners.
struct Figure {
  std::vector<Point> points;
  double radius = 0;
  Paint paint = Paint::text;
  bool filled = false;

  friend auto operator<=>(const Figure&, const Figure&) = default;
};

enum class Anchor { start, middle, end };

struct Label {
  Message text;
  Point at;  ///< At half the height of a capital.
  double size = 14;
  Anchor anchor = Anchor::start;
  Paint paint = Paint::text;
  double degrees = 0;

  friend auto operator<=>(const Label&, const Label&) = default;
};

/// How far below a label's place its baseline lies, as a share of its size.
inline constexpr double baseline_drop = 0.36;
/// The most that a text takes in any common font. A display list cannot ask the font.
double text_width(std::string_view text, double size);

/// Drawn about its own origin, the labels last.
struct Symbol {
  std::vector<Figure> figures;
  std::vector<Label> labels;

  /// No part of it is further than this from the origin, along either axis.
  double reach() const;
  /// Adds another, enlarged and then moved.
  void include(const Symbol& part, double scale = 1, Point offset = {});

  friend auto operator<=>(const Symbol&, const Symbol&) = default;
};

/// Holds each symbol once, for all the pictures of a replay.
class Symbols {
 public:
  std::size_t index_of(Symbol symbol);
  const Symbol& operator[](std::size_t index) const { return *in_order_[index]; }
  std::size_t size() const { return in_order_.size(); }

 private:
  std::map<Symbol, std::size_t> indices_;
  std::vector<const Symbol*> in_order_;
};

/// How an item gets to its place while a phase plays.
enum class Motion {
  glide,  ///< In a straight line, from `at + offset` and the size `scale`.
  orbit,  ///< A quarter turn clockwise about `at + offset`, staying upright.
  spin,   ///< The same, turning as it goes.
};

struct Pose {
  Point at;
  Point scale{1, 1};
  double degrees = 0;
};

struct Item {
  std::size_t symbol = 0;
  Point at;
  Point offset;
  Point scale{1, 1};
  Motion motion = Motion::glide;

  bool moves() const {
    return motion != Motion::glide || offset != Point() || scale != Point{1, 1};
  }
  /// `progress` runs from 0 to 1. The page's script has a twin of this.
  Pose pose(double progress) const;
};

struct Picture {
  Point size;
  std::vector<Item> items;  ///< Later ones cover earlier ones.

  void include(const Picture& part, Point offset);
};

}  // namespace gridstep
