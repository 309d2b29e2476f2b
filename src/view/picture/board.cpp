#include "view/picture/board.hpp"

#include "view/picture/icons.hpp"

namespace gridstep {
namespace {

const Box* find_box(const Scene& scene, BoxStyle style) {
  const auto found = std::ranges::find(scene.boxes, style, &Box::style);
  return found == scene.boxes.end() ? nullptr : &*found;
}

class BoardPainter {
 public:
  BoardPainter(Canvas& canvas, const Scene& scene, const Layout& layout, Moment moment)
      : canvas_(canvas),
        scene_(scene),
        layout_(layout),
        size_(layout.piece_size()),
        turning_(moment.is_turning ? find_box(scene, BoxStyle::chosen) : nullptr),
        degrees_(90 * moment.progress),
        progress_(moment.is_turning ? 1 : moment.progress) {}

  void paint() {
    const Rect all = whole_grid(layout_.slots.row, layout_.slots.col);
    canvas_.draw({outline(all), 0, Paint::cell, true});
    for (const Rect band : layout_.shaded) canvas_.draw({outline(band), 0, Paint::shade, true});
    for (const Box& box : scene_.boxes) {
      if (box.style == BoxStyle::filled) canvas_.draw({outline(box), 0, Paint::area, true});
    }
    if (size_ >= smallest_detailed) draw_lines();
    canvas_.draw({outline(all), 0.5, Paint::line});
    for (const Label& label : layout_.labels) canvas_.write(label);
    for (const Sprite& sprite : scene_.sprites) draw_trail(sprite);
    for (const Sprite& sprite : scene_.sprites) draw_sprite(sprite);
    for (const bool faint : {true, false}) {
      for (const Box& box : scene_.boxes) {
        if ((box.style == BoxStyle::previous) == faint) draw_box(box);
      }
    }
  }

 private:
  std::vector<Point> outline(Rect slots) const {
    return corners(layout_.corner_of(top_left(slots)),
                   layout_.corner_of(bottom_right(slots) + Cell{1, 1}));
  }

  /// An area grows from where it was.
  std::vector<Point> outline(const Box& box) const {
    std::vector<Point> points = outline(scene_.seen_slots(box));
    const Box* const before = find_box(scene_, BoxStyle::previous);
    if (box.style == BoxStyle::filled && before != nullptr) {
      const std::vector<Point> old = outline(scene_.seen_slots(*before));
      for (std::size_t at = 0; at < points.size(); ++at) {
        points[at] = between(old[at], points[at], progress_);
      }
    }
    return points;
  }

  /// The square shrinks as it turns, so that it stays within its own place.
  double turning_scale() const {
    const Point unit = rotated({1, 0}, degrees_);
    return 1 / (unit.x + unit.y);
  }

  Point carried(Point point) const {
    const std::vector<Point> box = outline(scene_.seen_slots(*turning_));
    const Point pivot = between(box[0], box[2], 0.5);
    return pivot + rotated(point - pivot, degrees_) * turning_scale();
  }

  void draw_lines() {
    const auto [rows, cols] = layout_.slots;
    const auto line = [this](Cell from, Cell to) {
      canvas_.draw({{layout_.corner_of(from), layout_.corner_of(to)}, 0.5, Paint::line});
    };
    for (int row = 1; row < rows; ++row) line({row, 0}, {row, cols});
    for (int col = 1; col < cols; ++col) line({0, col}, {rows, col});
  }

  Point start_of(const Sprite& sprite) const {
    return layout_.centre_of(start_slot(scene_, sprite));
  }

  Point place_of(const Sprite& sprite) const {
    return between(start_of(sprite), layout_.centre_of(scene_.slot(sprite.at)), progress_);
  }

  void draw_trail(const Sprite& sprite) {
    if (size_ < smallest_detailed || start_slot(scene_, sprite) == scene_.slot(sprite.at)) return;
    const Paint paint = icons()[icon_of(sprite, size_)].front().paint;
    canvas_.draw({{start_of(sprite), place_of(sprite)}, 0.025 * size_, paint});
    canvas_.draw({{start_of(sprite)}, 0.07 * size_, paint});
  }

  void draw_sprite(const Sprite& sprite) {
    const Shape shape = sprite.piece->shape;
    Stamp stamp{icon_of(sprite, size_), place_of(sprite), size_ * growth_of(shape, size_)};
    if (shape == Shape::blast) stamp.size *= 0.3 + 0.7 * progress_;
    if (turning_ != nullptr && turning_->rect.contains(sprite.at)) {
      stamp = {stamp.icon, carried(stamp.centre), stamp.size * turning_scale(), degrees_};
    }
    canvas_.stamp(stamp);
    if (sprite.number == 0 || size_ < smallest_detailed) return;
    const std::string number = std::to_string(sprite.number);
    const double height = stamp.size * std::min(0.5, 1.0 / static_cast<double>(number.size()));
    canvas_.write({number, stamp.centre, height, Anchor::middle, number_paint(shape)});
  }

  void draw_box(const Box& box) {
    const Rect seen = scene_.seen_slots(box);
    if (std::min(seen.height(), seen.width()) < 1) return;
    std::vector<Point> points = outline(box);
    if (box.style == BoxStyle::previous) {
      if (turning_ == nullptr) draw_dashes(points);
      return;
    }
    if (&box == turning_) {
      for (Point& point : points) point = carried(point);
    }
    canvas_.draw({points, std::min(2.0, 0.2 * size_), Paint::accent});
    if (box.style == BoxStyle::turned) canvas_.stamp({turn_icon(), points[1], 24});
  }

  void draw_dashes(const std::vector<Point>& points) {
    for (std::size_t side = 1; side < points.size(); ++side) {
      const Point span = points[side] - points[side - 1];
      const int dashes = static_cast<int>(std::ceil(std::hypot(span.x, span.y) / 11));
      for (int dash = 0; dash < dashes; ++dash) {
        const Point start = points[side - 1] + span * (1.0 * dash / dashes);
        canvas_.draw({{start, start + span * (0.45 / dashes)}, 1, Paint::faint});
      }
    }
  }

  Canvas& canvas_;
  const Scene& scene_;
  const Layout& layout_;
  double size_;
  const Box* turning_;
  double degrees_;
  double progress_;
};

}  // namespace

void draw_board(Canvas& canvas, const Scene& scene, const Layout& layout, Moment moment) {
  BoardPainter(canvas, scene, layout, moment).paint();
}

bool turns_into(const Scene& before, const Scene& after) {
  const Box* const chosen = find_box(before, BoxStyle::chosen);
  return chosen != nullptr && find_box(after, BoxStyle::turned) != nullptr &&
         overlap(chosen->rect, before.viewport()) == chosen->rect;
}

Cell start_slot(const Scene& scene, const Sprite& sprite) {
  const Box* const turned = find_box(scene, BoxStyle::turned);
  const bool glides = scene.viewport().contains(sprite.from) &&
                      (turned == nullptr || !turned->rect.contains(sprite.at));
  return scene.slot(glides ? sprite.from : sprite.at);
}

}  // namespace gridstep
