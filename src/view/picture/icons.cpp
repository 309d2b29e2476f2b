#include "view/picture/icons.hpp"

#include <algorithm>

namespace gridstep {
namespace {

constexpr std::size_t shape_count = static_cast<std::size_t>(Shape::ball) + 1;

Figure tile(double half, double radius, Paint paint) {
  return {corners({-half, -half}, {half, half}), radius, paint, true};
}

Figure disc(Point centre, double radius, Paint paint) { return {{centre}, radius, paint}; }

Figure arc(Point centre, double reach, int from, int to, double radius) {
  Figure figure{{}, radius, Paint::paper};
  for (int degrees = from; degrees <= to; degrees += 15) {
    figure.points.push_back(centre + rotated({reach, 0}, degrees));
  }
  return figure;
}

Figure star(double reach, Paint paint) {
  Figure figure{{}, 0.015, paint, true};
  for (int tip = 0; tip <= 16; ++tip) {
    figure.points.push_back(rotated({0, tip % 2 == 0 ? -reach : -reach * 0.55}, 22.5 * tip));
  }
  return figure;
}

/// The outline comes first.
Icon detailed_icon(Shape shape) {
  constexpr Paint paper = Paint::paper;
  switch (shape) {
    case Shape::block: return {tile(0.38, 0.08, Paint::weak)};
    case Shape::goal:
      return {tile(0.29, 0.09, Paint::goal),
              {{{-0.14, -0.22}, {-0.14, 0.24}}, 0.028, paper},
              {{{-0.14, -0.22}, {0.2, -0.09}, {-0.14, 0.04}}, 0.02, paper, true}};
    case Shape::walker:
      return {disc({}, 0.37, Paint::hero),
              disc({0, -0.12}, 0.1, paper),
              {{{-0.09, 0.13}, {0.09, 0.13}}, 0.09, paper}};
    case Shape::hero:
      return {disc({}, 0.42, Paint::hero), disc({-0.14, -0.1}, 0.055, paper),
              disc({0.14, -0.1}, 0.055, paper), arc({0, 0.02}, 0.2, 30, 150, 0.032)};
    case Shape::enemy:
      return {{corners({-0.28, -0.2}, {0.28, 0.3}), 0.08, Paint::enemy, true},
              {{{0, -0.25}, {0, -0.41}}, 0.045, Paint::enemy},
              disc({-0.15, -0.03}, 0.075, paper),
              disc({0.15, -0.03}, 0.075, paper),
              {{{-0.14, 0.21}, {0.14, 0.21}}, 0.03, paper}};
    case Shape::blast: return {star(0.5, Paint::blast), star(0.25, Paint::enemy)};
    case Shape::cross:
      return {disc({}, 0.44, Paint::text),
              {{{-0.17, -0.17}, {0.17, 0.17}}, 0.05, paper},
              {{{0.17, -0.17}, {-0.17, 0.17}}, 0.05, paper}};
    default: return {disc({}, 0.25, Paint::hero), arc({}, 0.16, 195, 270, 0.025)};
  }
}

enum ExtraIcon : std::size_t { firm_block = 2 * shape_count, strong_block, turn_arrow };

std::vector<Icon> all_icons() {
  std::vector<Icon> all;
  for (std::size_t shape = 0; shape < shape_count; ++shape) {
    const Icon icon = detailed_icon(static_cast<Shape>(shape));
    all.insert(all.end(), {icon, {icon.front()}});
  }
  all.push_back({tile(0.38, 0.08, Paint::firm)});
  all.push_back({tile(0.38, 0.08, Paint::strong)});
  all.push_back({disc({}, 0.5, Paint::accent),
                 arc({}, 0.26, 75, 330, 0.05),
                 {{{0.35, -0.24}, {0.3, 0.02}, {0.07, -0.1}}, 0.02, Paint::paper, true}});
  return all;
}

}  // namespace

std::span<const Icon> icons() {
  static const std::vector<Icon> all = all_icons();
  return all;
}

std::size_t icon_of(const Sprite& sprite, double size) {
  const Shape shape = sprite.piece->shape;
  if (shape == Shape::block && sprite.number > 3) {
    return sprite.number > 6 ? strong_block : firm_block;
  }
  const bool is_plain = sprite.number > 0 || size < smallest_detailed;
  return 2 * static_cast<std::size_t>(shape) + (is_plain ? 1 : 0);
}

double growth_of(Shape shape, double size) {
  const bool is_rare = shape != Shape::block && shape != Shape::enemy && shape != Shape::walker;
  if (is_rare) return std::max(1.0, 9 / size);
  return shape == Shape::enemy && size < smallest_detailed ? 1.25 : 1;
}

std::size_t turn_icon() { return turn_arrow; }

Paint number_paint(Shape shape) { return shape == Shape::block ? Paint::text : Paint::paper; }

}  // namespace gridstep
