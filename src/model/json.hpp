#pragma once

#include <nlohmann/json.hpp>

#include "core/unicode.hpp"
#include "model/problem.hpp"

namespace gridstep {

/// [row, col], numbered as in the problem's own texts.
inline Json cell_json(Cell cell, int origin) { return {cell.row + origin, cell.col + origin}; }

inline Json rect_json(Rect rect, int origin) {
  return {{"top", rect.top + origin},
          {"left", rect.left + origin},
          {"bottom", rect.bottom + origin},
          {"right", rect.right + origin}};
}

/// One line. Bytes that are not UTF-8, as a solution may print, become U+FFFD.
inline std::string json_line(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace) + "\n";
}

}  // namespace gridstep
