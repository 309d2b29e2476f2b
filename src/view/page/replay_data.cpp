#include "view/page/viewer.hpp"

#include <map>

#include "engine/model/json.hpp"
#include "view/picture/board.hpp"
#include "view/picture/icons.hpp"
#include "view/picture/svg_canvas.hpp"

namespace gridstep {
namespace {

double to_hundredths(double value) { return std::round(value * 100) / 100; }
Json point_data(Point point) { return {to_hundredths(point.x), to_hundredths(point.y)}; }
Json slots_data(Rect slots) { return {slots.top, slots.left, slots.bottom, slots.right}; }
Json words_data(const Message& text) { return Json::array({text.in(Lang::en), text.in(Lang::ko)}); }
std::string_view paint_name(Paint paint) { return swatch_of(paint).name; }

Json icons_data() {
  Json all = Json::array();
  for (const Icon& icon : icons()) {
    Json& figures = all.emplace_back();
    for (const Figure& figure : icon) {
      figures.push_back({{"path", path_data(figure)},
                         {"radius", figure.radius},
                         {"paint", paint_name(figure.paint)},
                         {"filled", figure.filled}});
    }
  }
  return all;
}

Json layout_data(const Layout& layout) {
  constexpr std::array anchors{"start", "center", "end"};
  Json labels = Json::array();
  for (const Label& label : layout.labels) {
    labels.push_back(Json::array({label.text, point_data(label.at), label.size,
                                  anchors.at(static_cast<std::size_t>(label.anchor)),
                                  paint_name(label.paint), label.degrees}));
  }
  Json shaded = Json::array();
  for (const Rect band : layout.shaded) shaded.push_back(slots_data(band));
  return {{"size", point_data(layout.size)},
          {"corner", point_data(layout.corner)},
          {"cell", point_data(layout.cell)},
          {"rows", layout.slots.row},
          {"cols", layout.slots.col},
          {"labels", labels},
          {"shaded", shaded}};
}

Json boxes_data(const Scene& scene) {
  Json boxes = Json::array();
  for (const Box& box : scene.boxes) {
    const Rect seen = scene.seen_slots(box);
    if (std::min(seen.height(), seen.width()) < 1) continue;
    boxes.push_back({{"slots", slots_data(seen)}, {"style", name_of(box.style)}});
  }
  return boxes;
}

Json events_data(const Frame& frame, int origin) {
  Json events = Json::array();
  for (const Event& event : narration_of(frame, origin)) {
    Json slots = Json::array();
    for (const Cell cell : event.cells) {
      if (!frame.scene.viewport().contains(cell)) continue;
      const Cell slot = frame.scene.slot(cell);
      slots.push_back({slot.row, slot.col});
    }
    events.push_back({{"kind", event.kind}, {"text", words_data(event.text)}, {"slots", slots}});
  }
  return events;
}

/// Five bits to a character, lowest first. A character of the second half says that more follow.
void append_index(std::string& text, std::size_t index) {
  constexpr std::string_view digits =
      "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz-_";
  for (; index >= 32; index /= 32) text += digits[32 + index % 32];
  text += digits[index];
}

/// Holds each value once, and gives its index.
template <typename Key>
struct Dictionary {
  std::size_t index_of(const Key& key) {
    const auto [entry, is_new] = indices.try_emplace(key, values.size());
    if (is_new) values.push_back(key);
    return entry->second;
  }
  std::map<Key, std::size_t> indices;
  Json values = Json::array();
};

class ReplayEncoder {
 public:
  explicit ReplayEncoder(const Replay& replay) : replay_(replay) {}

  Json encode() {
    Json frames = Json::array();
    for (std::size_t at = 0; at < replay_.frames.size(); ++at) frames.push_back(frame_data(at));
    return {{"icons", icons_data()},      {"turnIcon", turn_icon()}, {"detail", smallest_detailed},
            {"layouts", layouts_.values}, {"looks", looks_.values},  {"frames", frames}};
  }

 private:
  Json frame_data(std::size_t index) {
    const Frame& frame = replay_.frames[index];
    const int origin = replay_.problem->origin;
    const Layout layout(frame.scene, origin);
    return {{"turn", frame.turn},
            {"rule", frame.rule},
            {"heading", words_data(frame.heading)},
            {"events", events_data(frame, origin)},
            {"milestone", name_of(frame.milestone)},
            {"answer", frame.answer},
            {"layout", layouts_.index_of(layout_data(layout))},
            {"turns", index > 0 && turns_into(replay_.frames[index - 1].scene, frame.scene)},
            {"boxes", boxes_data(frame.scene)},
            {"sprites", sprites_text(frame.scene, layout)}};
  }

  /// A sprite is the index of its look, and a look includes the gap from the sprite before it. So
  /// a crowd takes about a byte for each piece.
  std::string sprites_text(const Scene& scene, const Layout& layout) {
    const double size = layout.piece_size();
    std::string text;
    int last_place = 0;
    for (const Sprite& sprite : scene.sprites) {
      const Shape shape = sprite.piece->shape;
      const Cell slot = scene.slot(sprite.at);
      const Cell back = start_slot(scene, sprite) - slot;
      const int place = slot.row * layout.slots.col + slot.col;
      append_index(text, looks_.index_of({place - std::exchange(last_place, place), back.row,
                                          back.col, icon_of(sprite, size),
                                          to_hundredths(growth_of(shape, size)), sprite.number,
                                          paint_name(number_paint(shape)), shape == Shape::blast}));
    }
    return text;
  }

  const Replay& replay_;
  Dictionary<Json> layouts_;
  Dictionary<std::tuple<int, int, int, std::size_t, double, int, std::string_view, bool>> looks_;
};

}  // namespace

std::string replay_data(const Replay& replay) {
  std::string safe;
  for (const char byte : json_line(ReplayEncoder(replay).encode())) {
    byte == '<' ? safe.append("\\u003c") : safe += byte;
  }
  return safe;
}

}  // namespace gridstep
