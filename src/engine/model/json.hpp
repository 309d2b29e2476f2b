#pragma once

#include <nlohmann/json.hpp>

#include "core/unicode.hpp"
#include "engine/model/problem.hpp"

namespace gridstep {

/// [row, col], numbered as in the problem's own texts.
inline Json cell_json(Cell cell, int origin) { return {cell.row + origin, cell.col + origin}; }

inline Json rect_json(Rect rect, int origin) {
  return {{"top", rect.top + origin},
          {"left", rect.left + origin},
          {"bottom", rect.bottom + origin},
          {"right", rect.right + origin}};
}

inline Json sprites_json(const Scene& scene, int origin) {
  Json sprites = Json::array();
  for (const Sprite& sprite : scene.sprites) {
    Json json{{"piece", sprite.piece->id}, {"at", cell_json(sprite.at, origin)}};
    if (sprite.from != sprite.at) json["from"] = cell_json(sprite.from, origin);
    if (sprite.number > 0) json["number"] = sprite.number;
    if (!sprite.label.empty()) json["label"] = sprite.label;
    if (sprite.facing != Cell()) json["facing"] = cell_json(sprite.facing, 0);
    if (sprite.team > 0) json["team"] = sprite.team;
    for (const Cell cell : sprite.cells) json["cells"].push_back(cell_json(cell, origin));
    sprites.push_back(std::move(json));
  }
  return sprites;
}

/// One line. Bytes that are not UTF-8, as a solution may print, become U+FFFD.
inline std::string json_line(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace) + "\n";
}

}  // namespace gridstep
