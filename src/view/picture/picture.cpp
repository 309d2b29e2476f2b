#include "view/picture/picture.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/unicode.hpp"

namespace gridstep {

Point rotated(Point point, double degrees) {
  const double angle = degrees * std::numbers::pi / 180;
  return {point.x * std::cos(angle) - point.y * std::sin(angle),
          point.x * std::sin(angle) + point.y * std::cos(angle)};
}

std::vector<Point> corners(Point low, Point high) {
  return {low, {high.x, low.y}, high, {low.x, high.y}, low};
}

double text_width(std::string_view text, double size) {
  return 0.54 * size * static_cast<double>(display_width(text));
}

double Symbol::reach() const {
  const auto distance = [](Point point) { return std::max(std::abs(point.x), std::abs(point.y)); };
  double most = 0;
  for (const Figure& figure : figures) {
    for (const Point point : figure.points) most = std::max(most, distance(point) + figure.radius);
  }
  for (const Label& label : labels) {
    for (const Lang lang : {Lang::en, Lang::ko})
      most = std::max(
          most, distance(label.at) + label.size + text_width(label.text.in(lang), label.size));
  }
  return most;
}

void Symbol::include(const Symbol& part, double scale, Point offset) {
  for (Figure figure : part.figures) {
    for (Point& point : figure.points) point = point * scale + offset;
    figure.radius *= scale;
    figures.push_back(std::move(figure));
  }
  for (Label label : part.labels) {
    label.at = label.at * scale + offset;
    label.size *= scale;
    labels.push_back(std::move(label));
  }
}

std::size_t Symbols::index_of(Symbol symbol) {
  const auto [entry, is_new] = indices_.try_emplace(std::move(symbol), size());
  if (is_new) in_order_.push_back(&entry->first);
  return entry->second;
}

Pose Item::pose(double progress) const {
  if (progress == 1) return {at};
  if (motion == Motion::glide)
    return {at + offset * (1 - progress), between(scale, {1, 1}, progress)};
  // A square shrinks as it turns, so that it stays within its own place.
  const Point unit = rotated({1, 0}, 90 * progress);
  const double fit = 1 / (unit.x + unit.y);
  const double degrees = 90 * (progress - 1);
  return {at + offset - rotated(offset, degrees) * fit,
          {fit, fit},
          motion == Motion::spin ? degrees : 0};
}

void Picture::include(const Picture& part, Point offset) {
  for (Item item : part.items) {
    item.at = item.at + offset;
    items.push_back(item);
  }
}

}  // namespace gridstep
