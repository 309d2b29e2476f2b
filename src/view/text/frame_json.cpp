#include "view/text/writers.hpp"

#include <array>

#include "engine/model/json.hpp"

namespace gridstep {
namespace {

Json axis_json(const Axis& axis, int origin) {
  Json bands = Json::array();
  for (const Band band : axis) bands.push_back({band.first + origin, band.last + origin});
  return bands;
}

Json boxes_json(const Scene& scene, int origin) {
  Json boxes = Json::array();
  for (const Box& box : scene.boxes) {
    boxes.push_back(rect_json(box.rect, origin));
    boxes.back()["style"] = name_of(box.style());
  }
  return boxes;
}

/// Those parts of a scene that only some games have.
void add_extras(Json& json, const Scene& scene, int origin, Lang lang) {
  for (const auto& [rect, title] : scene.panels)
    json["panels"].emplace_back(rect_json(rect, origin))["title"] = title->in(lang);
  for (const auto& [name, value] : scene.scores.totals)
    json["totals"].push_back({{"name", name->in(lang)}, {"value", value}});
  for (const std::vector<Message>& row : scene.scores.table) {
    Json& cells = json["table"].emplace_back();
    for (const Message& cell : row) cells.push_back(cell.in(lang));
  }
}

Json events_json(const Frame& frame, int origin, Lang lang) {
  Json events = Json::array();
  for (const Event& event : frame.events) {
    Json cells = Json::array();
    for (const Cell cell : event.cells) cells.push_back(cell_json(cell, origin));
    events.push_back({{"kind", event.kind}, {"text", event.text.in(lang)}, {"cells", cells}});
  }
  return events;
}

}  // namespace

std::string frame_json_line(const Frame& frame, int origin, Lang lang) {
  const Scene& scene = frame.scene;
  Json json{{"turn", frame.turn},
            {"phase", frame.phase},
            {"rule", frame.rule > 0 ? Json(frame.rule) : Json()},
            {"heading", frame.heading.in(lang)},
            {"events", events_json(frame, origin, lang)},
            {"events_left_out", frame.events_left_out}};
  json["scene"] = {{"board", rect_json(scene.board, origin)},
                   {"rows", axis_json(scene.rows, origin)},
                   {"cols", axis_json(scene.cols, origin)},
                   {"sprites", sprites_json(scene, origin)},
                   {"boxes", boxes_json(scene, origin)}};
  add_extras(json["scene"], scene, origin, lang);
  if (!frame.answer.empty()) json["answer"] = frame.answer;
  return json_line(json);
}

}  // namespace gridstep
