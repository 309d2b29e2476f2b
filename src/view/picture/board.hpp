// The one place where a scene becomes a picture.
#pragma once

#include "view/picture/layout.hpp"

namespace gridstep {

/// A mark as the legend shows it, in a square of side `legend_size`.
struct LegendEntry {
  Symbol symbol;
  Message name;
};

inline constexpr double legend_size = 26;

/// Draws the scenes of one replay, and remembers which marks it has used.
class BoardPainter {
 public:
  BoardPainter(Symbols& symbols, int origin) : symbols_(symbols), origin_(origin) {}

  Picture draw(const Scene& scene);
  /// Of all that has been drawn.
  const std::vector<LegendEntry>& legend() const { return legend_; }

 private:
  class Sheet;

  /// What a sprite's symbol depends on: its piece and look, the cell's size, and the part drawn.
  using Key = std::tuple<const Piece*, Look, double, int>;

  Symbols& symbols_;
  int origin_;
  std::map<Key, std::size_t, std::less<>> known_;
  std::vector<LegendEntry> legend_;
};

}  // namespace gridstep
