#include <cmath>
#include <map>

#include "engine/model/json.hpp"
#include "view/page/viewer.hpp"
#include "view/picture/svg.hpp"
#include "view/text/writers.hpp"

namespace gridstep {
namespace {

int hundredths(double value) { return static_cast<int>(std::lround(value * 100)); }
double rounded(double value) { return hundredths(value) / 100.0; }
Json words_data(const Message& text) { return Json::array({text.in(Lang::en), text.in(Lang::ko)}); }

Json symbol_data(const Symbol& symbol) {
  constexpr std::array anchors{"start", "center", "end"};
  Json figures = Json::array();
  for (const Figure& figure : symbol.figures)
    figures.push_back(
        {path_data(figure), rounded(figure.radius), swatch_of(figure.paint).name, figure.filled});
  Json labels = Json::array();
  for (const Label& label : symbol.labels) {
    labels.push_back(
        Json::array({words_data(label.text), rounded(label.at.x), rounded(label.at.y),
                     rounded(label.size), anchors.at(static_cast<std::size_t>(label.anchor)),
                     swatch_of(label.paint).name, label.degrees}));
  }
  return {{"figures", figures}, {"labels", labels}, {"reach", std::ceil(symbol.reach())}};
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
  ReplayEncoder(const Replay& replay, Symbols& symbols, BoardPainter& painter)
      : replay_(replay), symbols_(symbols), painter_(painter) {}

  Json encode() {
    Json frames = Json::array();
    for (const Frame& frame : replay_.frames) frames.push_back(frame_data(frame));
    Json symbols = Json::array();
    for (std::size_t at = 0; at < symbols_.size(); ++at)
      symbols.push_back(symbol_data(symbols_[at]));
    return {
        {"symbols", symbols}, {"items", items_.values}, {"rows", rows_.values}, {"frames", frames}};
  }

 private:
  Json frame_data(const Frame& frame) {
    const Picture picture = painter_.draw(frame.scene);
    Json table = Json::array();
    for (const std::vector<Message>& row : frame.scene.scores.table) {
      Json cells = Json::array();
      for (const Message& cell : row) cells.push_back(words_data(cell));
      table.push_back(rows_.index_of(cells));
    }
    return {{"turn", frame.turn},
            {"rule", frame.rule},
            {"heading", words_data(frame.heading)},
            {"events", events_data(frame)},
            {"totals", words_data(totals_text(frame.scene))},
            {"table", table},
            {"milestone", name_of(frame.milestone)},
            {"answer", frame.answer},
            {"size", {picture.size.x, picture.size.y}},
            {"items", items_text(picture.items)}};
  }

  Json events_data(const Frame& frame) {
    const Layout layout(frame.scene, replay_.problem->origin);
    const std::size_t ring = symbols_.index_of({{{corners({}, layout.cell), 1.5, Paint::text}}});
    Json events = Json::array();
    for (const Event& event : narration_of(frame, replay_.problem->origin)) {
      std::vector<Item> rings;
      for (const Cell cell : event.cells) {
        if (frame.scene.viewport().contains(cell))
          rings.push_back({ring, layout.corner_of(frame.scene.slot(cell))});
      }
      events.push_back(
          {{"kind", event.kind}, {"text", words_data(event.text)}, {"items", items_text(rings)}});
    }
    return events;
  }

  /// An item is told by its gap from the one before it. A crowd has few different gaps, and so
  /// takes about a byte for each piece.
  std::string items_text(const std::vector<Item>& items) {
    std::string text;
    Cell last;
    for (const Item& item : items) {
      const Cell at{hundredths(item.at.y), hundredths(item.at.x)};
      const Cell gap = at - std::exchange(last, at);
      append_index(text, items_.index_of({static_cast<int>(item.symbol), gap.col, gap.row,
                                          hundredths(item.offset.x), hundredths(item.offset.y),
                                          hundredths(item.scale.x), hundredths(item.scale.y),
                                          static_cast<int>(item.motion)}));
    }
    return text;
  }

  const Replay& replay_;
  Symbols& symbols_;
  BoardPainter& painter_;
  Dictionary<std::array<int, 8>> items_;
  Dictionary<Json> rows_;
};

}  // namespace

std::string replay_data(const Replay& replay, Symbols& symbols, BoardPainter& painter) {
  std::string safe;
  for (const char byte : json_line(ReplayEncoder(replay, symbols, painter).encode())) {
    byte == '<' ? safe.append("\\u003c") : safe += byte;
  }
  return safe;
}

}  // namespace gridstep
