// What a renderer draws. It knows shapes, and nothing of any problem.
#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <vector>

#include "core/geometry.hpp"
#include "core/message.hpp"

namespace gridstep {

enum class Shape {
  // The ground of a cell. A number on it is its value, such as a wall's strength.
  block,
  wall,
  goal,
  house,
  tree,
  spikes,
  // Marks that lie over the ground, and a piece of several cells.
  area,
  blast,
  arrow,
  body,
  // Things, which share a cell side by side. A number on one says how many it stands for.
  walker,
  hero,
  enemy,
  ball,
  gem,
  cross,
};

constexpr bool is_ground(Shape shape) { return shape < Shape::area; }
constexpr bool is_thing(Shape shape) { return shape >= Shape::walker; }

/// Colour is never the only difference: two pieces of one game differ in shape or in label too.
enum class Tint { blue, red, green, orange, violet, teal, brown, grey };

/// One kind of thing on a board.
struct Piece {
  std::string_view id;
  Shape shape;
  Tint tint;
  char glyph;  ///< In text. A space shows the sprite's number, label or facing alone.
  Phrase name;
};

/// What sets one sprite apart from the others of its piece. All of it may be left out.
struct Look {
  int number = 0;  ///< See Shape. 0 shows none.
  std::string label;
  Cell facing;              ///< One of the eight steps.
  int team = 0;             ///< From 1. Each team has a tint, in place of the piece's.
  std::vector<Cell> cells;  ///< All that a body covers.

  friend auto operator<=>(const Look&, const Look&) = default;
};

struct Sprite : Look {
  const Piece* piece = nullptr;
  Cell at;
  Cell from;  ///< Where this phase took it from; equals `at` if it stayed.

  Tint tint() const {
    constexpr int team_tints = 6;
    return team > 0 ? static_cast<Tint>((team - 1) % team_tints) : piece->tint;
  }
  /// A stack has a sprite for each cell that its members came from.
  bool is_same_stack(const Sprite& other) const {
    return at == other.at && piece == other.piece && static_cast<const Look&>(*this) == other;
  }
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

/// One kind of box.
struct Outline {
  BoxStyle style;
  Phrase name;
};

struct Box {
  Rect rect;
  const Outline* outline;

  BoxStyle style() const { return outline->style; }
};

/// One of several boards. They are parts of one grid, and each numbers its own rows and columns.
struct Panel {
  Rect rect;
  const Phrase* title;
};

/// The figures of a game, beside its board.
struct Scoreboard {
  std::vector<std::pair<const Phrase*, std::int64_t>> totals;
  std::vector<std::vector<Message>> table;  ///< The first row has the headings.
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
  std::vector<Panel> panels;  ///< Empty for one board.
  Scoreboard scores;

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
