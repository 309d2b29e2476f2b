#include "view/picture/board.hpp"

#include <cmath>

#include "view/picture/icons.hpp"
#include "view/picture/messages.hpp"
#include "view/text/messages.hpp"

namespace gridstep {
namespace {

constexpr double smallest_numbered = 20;

/// From the bottom up.
enum Layer { floors, bodies, grounds, marks, values, trails, things, boxes, layer_count };

Symbol enlarged(const Symbol& symbol, double size) {
  Symbol large;
  large.include(symbol, size);
  return large;
}

Symbol dashed(const std::vector<Point>& points) {
  Symbol dashes;
  for (std::size_t side = 1; side < points.size(); ++side) {
    const Point span = points[side] - points[side - 1];
    const int count = static_cast<int>(std::ceil(std::hypot(span.x, span.y) / 11));
    for (int dash = 0; dash < count; ++dash) {
      const Point start = points[side - 1] + span * (1.0 * dash / count);
      dashes.figures.push_back({{start, start + span * (0.45 / count)}, 1, Paint::text});
    }
  }
  return dashes;
}

/// About its centre.
Symbol box_symbol(BoxStyle style, Point size, double line) {
  const std::vector<Point> outline = corners(size * -0.5, size * 0.5);
  if (style == BoxStyle::previous) return dashed(outline);
  Symbol box{{{outline, line, Paint::violet}}};
  if (style == BoxStyle::filled)
    box.figures.insert(box.figures.begin(), {outline, 0, Paint::pale_violet, true});
  return box;
}

/// The top left corner of a box alone, about the box's centre.
Symbol corner_symbol(Point size, double arm) {
  const Point corner = size * -0.5;
  return {{{{corner + Point{0, arm}, corner, corner + Point{arm, 0}}, 1.5, Paint::text}}};
}

Symbol trail(Point back, double size, Tint tint) {
  return {{{{back, {}}, 0.025 * size, paint_of(tint)}, {{back}, 0.07 * size, paint_of(tint)}}};
}

/// On a large board the few pieces that matter get a ring, and a size that can be seen.
Symbol made_findable(const Symbol& icon, Tint tint, double size) {
  Symbol found;
  for (const auto& [radius, paint] : {std::pair(2.5, Paint::paper), {1.25, paint_of(tint)}}) {
    Figure& ring = found.figures.emplace_back(Figure{{}, radius, paint});
    for (int degrees = 0; degrees <= 360; degrees += 15)
      ring.points.push_back(rotated({std::max(12.0, 2.2 * size), 0}, degrees));
  }
  found.include(icon, std::max(10.0, size));
  return found;
}

/// Where the thing number `index` of `count` in one cell stands, and its scale.
std::pair<Point, double> place_among(int index, int count) {
  if (count == 1) return {{}, 1};
  if (count == 2) return {Point{0.19, 0.19} * (index == 0 ? -1 : 1), 0.64};
  const int across = count <= 4 ? 2 : 3;
  const Cell place = cell_at(index % (across * across), across);
  return {Point{place.col + 0.5, place.row + 0.5} * (1.0 / across) - Point{0.5, 0.5},
          1.08 / across};
}

}  // namespace

/// One scene in the drawing.
class BoardPainter::Sheet {
 public:
  Sheet(BoardPainter& painter, const Scene& scene)
      : painter_(painter),
        scene_(scene),
        layout_(scene, painter.origin_),
        size_(layout_.piece_size()),
        uses_(scene.rows.size() * scene.cols.size()) {}

  Picture draw() {
    for (const Box& box : scene_.boxes) {
      if (box.style() == BoxStyle::turned) turned_ = box.rect;
      draw_box(box);
    }
    count_uses();
    for (const Sprite* last = nullptr; const Sprite& sprite : scene_.sprites) {
      draw_sprite(sprite, last != nullptr && sprite.is_same_stack(*last));
      last = &sprite;
    }
    if (is_banded(scene_.rows) || is_banded(scene_.cols))
      explain(say::band_mark,
              [] { return Symbol{{{corners({-13, -8}, {13, 8}), 0, Paint::pale_grey, true}}}; });
    Picture picture{layout_.size, {{painter_.symbols_.index_of(layout_.ground)}}};
    for (const std::vector<Item>& layer : layers_)
      picture.items.insert(picture.items.end(), layer.begin(), layer.end());
    return picture;
  }

 private:
  struct CellUse {
    int things = 0;
    int placed = 0;
    bool has_ground = false;
    bool ground_shows_through = false;  ///< It has a value or a picture, which a thing would hide.
  };

  CellUse& use_of(const Sprite& sprite) {
    return uses_[flat_index(scene_.slot(sprite.at), static_cast<int>(scene_.cols.size()))];
  }

  void count_uses() {
    for (const Sprite* last = nullptr; const Sprite& sprite : scene_.sprites) {
      const Shape shape = sprite.piece->shape;
      if (is_thing(shape) && (last == nullptr || !sprite.is_same_stack(*last)))
        ++use_of(sprite).things;
      use_of(sprite).has_ground |= is_ground(shape);
      use_of(sprite).ground_shows_through |=
          is_ground(shape) && (shape != Shape::block || sprite.number > 0);
      last = &sprite;
    }
  }

  bool is_detailed() const { return size_ >= smallest_detailed; }

  template <typename Make>
  void explain(const Message& name, Make make) {
    if (std::ranges::count(painter_.legend_, name, &LegendEntry::name) == 0)
      painter_.legend_.push_back({make(), name});
  }

  void explain_sprite(const Sprite& sprite) {
    const Shape shape = sprite.piece->shape;
    const auto icon = [&sprite, shape](const Look& look) {
      const Sprite example{look, sprite.piece};
      Symbol symbol = shape == Shape::area ? area_ground(example.tint()) : Symbol();
      symbol.include(shape == Shape::body ? body_of(example, true) : icon_of(example, true), 1,
                     {shape == Shape::arrow ? -0.5 : 0, 0});
      return enlarged(symbol, shape == Shape::arrow ? 2 * legend_size : legend_size);
    };
    explain(sprite.piece->name, [&] {
      return icon({.label = sprite.label.empty() ? "" : "1",
                   .facing = {0, shape == Shape::arrow ? 1 : 0},
                   .cells = {Cell()}});
    });
    if (!is_thing(shape) || !is_detailed()) return;
    if (sprite.number > 0) explain(say::stack_mark, [&] { return icon({.number = 2}); });
    if (sprite.facing != Cell())
      explain(say::facing_mark, [&] { return icon({.facing = {0, 1}}); });
  }

  /// Most sprites look like an earlier one, and a crowd cannot afford to make each symbol again.
  template <typename Make>
  std::size_t symbol_for(const Sprite& sprite, int part, Make make) {
    const Look& look = sprite;
    const auto found = painter_.known_.find(std::tie(sprite.piece, look, size_, part));
    if (found != painter_.known_.end()) return found->second;
    explain_sprite(sprite);
    return painter_.known_[{sprite.piece, look, size_, part}] = painter_.symbols_.index_of(make());
  }

  /// At its cell, and on its way there.
  Item item_for(const Sprite& sprite, std::size_t symbol, Point shift = {}) const {
    Item item{symbol, layout_.centre_of(scene_.slot(sprite.at)) + shift};
    if (turned_ && turned_->contains(sprite.at)) {
      if (overlap(*turned_, scene_.viewport()) != *turned_) return item;
      item.offset = centre_of(scene_.slots(*turned_)) - item.at;
      item.motion = Motion::orbit;
    } else if (sprite.from != sprite.at && scene_.viewport().contains(sprite.from)) {
      item.offset = layout_.centre_of(scene_.slot(sprite.from)) - item.at;
    }
    return item;
  }

  Point centre_of(Rect slots) const {
    return layout_.corner_of(top_left(slots)) + layout_.size_of(slots) * 0.5;
  }

  Symbol sized(const Sprite& sprite, double share) const {
    const Shape shape = sprite.piece->shape;
    const bool is_rare = shape == Shape::hero || shape == Shape::goal || shape == Shape::cross ||
                         shape == Shape::ball;
    if (is_rare && size_ < smallest_detailed)
      return made_findable(icon_of(sprite, false), sprite.tint(), size_);
    // A piece must carry its number, even where it then covers some of its neighbours.
    if (is_thing(shape) && !sprite.label.empty() && size_ >= 8 && size_ < smallest_numbered)
      return enlarged(icon_of(sprite, true), smallest_numbered);
    return enlarged(icon_of(sprite, is_detailed()),
                    size_ * share * (is_thing(shape) && !is_detailed() ? 1.25 : 1));
  }

  void draw_sprite(const Sprite& sprite, bool is_in_last_stack) {
    const Shape shape = sprite.piece->shape;
    if (is_thing(shape)) return draw_thing(sprite, is_in_last_stack);
    if (shape == Shape::body) {
      explain_sprite(sprite);
      return layers_[bodies].push_back(item_for(
          sprite, painter_.symbols_.index_of(enlarged(body_of(sprite, size_ >= 24), size_))));
    }
    Item item = item_for(sprite, symbol_for(sprite, 0, [&] { return sized(sprite, 1); }));
    if (shape == Shape::blast) item.scale = {0.3, 0.3};
    layers_[is_ground(shape) ? grounds : marks].push_back(item);
    if (shape == Shape::area && !use_of(sprite).has_ground)
      layers_[floors].push_back(item_for(sprite, symbol_for(sprite, 1, [&] {
                                           return enlarged(area_ground(sprite.tint()), size_);
                                         })));
    if (sprite.number == 0 || !is_detailed()) return;
    const bool is_shared = use_of(sprite).things > 0;
    layers_[values].push_back(item_for(sprite, symbol_for(sprite, is_shared ? 3 : 2, [&] {
                                         return enlarged(value_of(sprite, is_shared), size_);
                                       })));
  }

  void draw_thing(const Sprite& sprite, bool is_in_last_stack) {
    CellUse& use = use_of(sprite);
    const int count = is_detailed() ? use.things + (use.ground_shows_through ? 1 : 0) : 1;
    if (!is_in_last_stack) ++use.placed;
    const auto [shift, share] = place_among(use.placed - 1, count);
    const Item item = item_for(
        sprite, symbol_for(sprite, count, [&, scale = share] { return sized(sprite, scale); }),
        shift * size_);
    layers_[things].push_back(item);
    if (item.motion != Motion::glide || item.offset == Point() || !is_detailed()) return;
    layers_[trails].push_back(
        {painter_.symbols_.index_of(trail(item.offset, size_, sprite.tint())), item.at});
    if (layers_[trails].size() > 1) return;
    explain(say::trail_mark, [&] {
      Symbol symbol;
      symbol.include(trail({-20, 0}, 40, sprite.tint()), 1, {10, 0});
      return symbol;
    });
  }

  void draw_box(const Box& box) {
    const Rect seen = scene_.seen_slots(box);
    if (std::min(seen.height(), seen.width()) < 1) return;
    const BoxStyle style = box.style();
    const Point size = layout_.size_of(seen);
    // Several boxes that tie would overlap into a tangle.
    const bool is_one_of_many =
        style == BoxStyle::previous && std::ranges::count(scene_.boxes, style, &Box::style) > 1;
    if (is_one_of_many) return draw_corner(box, seen);
    explain(box.outline->name, [style] { return box_symbol(style, {20, 20}, 1.5); });
    const Point inset = Point{4, 4} * (style == BoxStyle::previous && is_detailed() ? 1 : 0);
    Item item{
        painter_.symbols_.index_of(box_symbol(style, size - inset, std::min(2.0, 0.2 * size_))),
        centre_of(seen)};
    if (style == BoxStyle::filled) grow_from_previous(item, seen);
    if (style == BoxStyle::turned && seen == scene_.slots(box.rect)) item.motion = Motion::spin;
    layers_[style == BoxStyle::filled ? floors : boxes].push_back(item);
    if (style != BoxStyle::turned) return;
    layers_[boxes].push_back({painter_.symbols_.index_of(enlarged(turn_icon(), 24)),
                              item.at + Point{size.x, -size.y} * 0.5});
    explain(say::turn_mark, [] { return enlarged(turn_icon(), 22); });
  }

  void draw_corner(const Box& box, Rect seen) {
    if (!scene_.viewport().contains(top_left(box.rect))) return;
    const Point size = layout_.size_of(seen) - Point{size_, size_} * 0.16;
    layers_[boxes].push_back(
        {painter_.symbols_.index_of(corner_symbol(size, 0.3 * size_)), centre_of(seen)});
    explain(say::corner_mark(box.outline->name), [] { return corner_symbol({16, 16}, 14); });
  }

  void grow_from_previous(Item& item, Rect slots) const {
    const auto before = std::ranges::find(scene_.boxes, BoxStyle::previous, &Box::style);
    if (before == scene_.boxes.end()) return;
    const Rect old = scene_.seen_slots(*before);
    item.offset = centre_of(old) - item.at;
    item.scale = {1.0 * old.width() / slots.width(), 1.0 * old.height() / slots.height()};
  }

  BoardPainter& painter_;
  const Scene& scene_;
  Layout layout_;
  double size_;
  std::vector<CellUse> uses_;
  std::optional<Rect> turned_;
  std::array<std::vector<Item>, layer_count> layers_;
};

Picture BoardPainter::draw(const Scene& scene) { return Sheet(*this, scene).draw(); }

}  // namespace gridstep
