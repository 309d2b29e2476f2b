// What a renderer draws. It knows shapes, and nothing of any problem.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include <array>
#include "core/geometry.hpp"
#include "core/message.hpp"

namespace gridstep {

enum class Shape { block, goal, walker, hero, enemy, blast, cross, ball };

/// One kind of thing on a board.
struct Piece {
  std::string_view id;
  Shape shape;
  char glyph;  ///< In text. A space shows the sprite's number alone.
  Phrase name;
};

struct Sprite {
  const Piece* piece = nullptr;
  Cell at;
  Cell from;       ///< Where this phase took it from; equals `at` if it stayed.
  int number = 0;  ///< A wall's strength or a stack's size; 0 shows none.
};

enum class BoxStyle {
  chosen,    ///< An outline.
  turned,    ///< An outline whose contents turned 90° clockwise in this phase.
  filled,    ///< An area.
  previous,  ///< A faint outline: what was, or what lost a tie.
};

constexpr std::string_view name_of(BoxStyle style) {
  constexpr std::array names{"chosen", "turned", "filled", "previous"};
  return names.at(static_cast<std::size_t>(style));
}

struct Box {
  Rect rect;
  BoxStyle style = BoxStyle::chosen;
};

/// Neighbouring rows, or columns, that are drawn as one. This is how a grid 10^9 wide fits.
struct Band {
  int first = 0;
  int last = 0;

  friend bool operator==(const Band&, const Band&) = default;
};

/// The bands in view on one axis, in order and without gaps.
using Axis = std::vector<Band>;

/// Whether some band stands for several lines.
inline bool is_banded(const Axis& axis) {
  return axis.back().last - axis.front().first >= std::ssize(axis);
}

struct Scene {
  Rect board;
  Axis rows;
  Axis cols;
  std::vector<Sprite> sprites;  ///< Later ones cover earlier ones.
  std::vector<Box> boxes;

  Rect viewport() const {
    return {rows.front().first, cols.front().first, rows.back().last, cols.back().last};
  }
  /// Adds it if it is in view.
  void add(const Sprite& sprite) {
    if (viewport().contains(sprite.at)) sprites.push_back(sprite);
  }
  /// Which bands hold `cell`. Outside the viewport, -1 or the number of bands.
  Cell slot(Cell cell) const;
  Rect slots(Rect rect) const;
  /// Those that are in view. Its height or width is below 1 if there are none.
  Rect seen_slots(const Box& box) const;
};

/// How much of a large board to show.
struct Window {
  int rows = 0;
  int cols = 0;
  std::optional<Cell> centre;  ///< If not given, the window follows the action.
};

/// An empty scene with a band for each row and column in the window.
Scene windowed_scene(Rect board, const Window& window, Cell action);

/// An empty scene of the whole board. An axis that is too long for the window is cut into bands
/// only at the edges of `landmarks`.
Scene banded_scene(Rect board, const Window& window, const std::vector<Rect>& landmarks);

}  // namespace gridstep
