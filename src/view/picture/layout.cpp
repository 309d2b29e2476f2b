#include "view/picture/layout.hpp"

namespace gridstep {
namespace {

constexpr double board_extent = 500;
constexpr double banded_extent = 420;
constexpr double largest_cell = 76;
constexpr double label_size = 15;
constexpr double digit_width = 0.6 * label_size;
constexpr double padding = 12;
constexpr double slant = -60;

struct AxisPlan {
  AxisPlan(const Axis& its_bands, int side, int its_origin)
      : bands(its_bands),
        origin(its_origin),
        count(static_cast<int>(bands.size())),
        is_banded(gridstep::is_banded(bands)),
        label_width(digit_width * static_cast<double>(std::to_string(side - 1 + origin).size() +
                                                      (is_banded ? 1 : 0))) {}

  /// Calls `add(slot, line, text)` for the labels that have room. A wide band's takes two lines.
  template <typename Add>
  void label(double cell, double room, Add add) const {
    int stride = 1;
    for (int step = 0; !is_banded && stride * cell < room; ++step) {
      stride = step % 3 == 1 ? stride * 5 / 2 : stride * 2;  // 1, 2, 5, 10, 20
    }
    for (int slot = 0; slot < count; ++slot) {
      const auto [first, last] = bands[slot];
      if ((first + origin) % stride != 0) continue;
      add(slot, first == last ? 0 : -0.55 * label_size, std::to_string(first + origin));
      if (first != last) add(slot, 0.55 * label_size, "…" + std::to_string(last + origin));
    }
  }

  const Axis& bands;
  int origin;
  int count;
  bool is_banded;
  double label_width;
};

void add_labels(Layout& layout, const AxisPlan& rows, const AxisPlan& cols) {
  rows.label(layout.cell.y, 1.4 * label_size, [&](int row, double line, std::string text) {
    const Point at{layout.corner.x - 8, layout.centre_of({row, 0}).y + line};
    layout.labels.push_back({std::move(text), at, label_size, Anchor::end, Paint::faint});
  });
  cols.label(layout.cell.x, cols.label_width + 6, [&](int col, double line, std::string text) {
    const Point at{layout.centre_of({0, col}).x + 1.15 * line, layout.corner.y - 14};
    layout.labels.push_back({std::move(text), at, label_size,
                             cols.is_banded ? Anchor::start : Anchor::middle, Paint::faint,
                             cols.is_banded ? slant : 0});
  });
}

}  // namespace

Layout::Layout(const Scene& scene, int origin) {
  const AxisPlan rows(scene.rows, scene.board.height(), origin);
  const AxisPlan cols(scene.cols, scene.board.width(), origin);
  const int longest = std::max(rows.is_banded ? 1 : rows.count, cols.is_banded ? 1 : cols.count);
  const double square = std::clamp(std::floor(board_extent / longest), 1.0, largest_cell);
  slots = {rows.count, cols.count};
  cell = {cols.is_banded ? banded_extent / cols.count : square,
          rows.is_banded ? banded_extent / rows.count : square};
  corner = {rows.label_width + padding + 4,
            std::round((cols.is_banded ? 0.87 * cols.label_width : 0) + 2 * padding + 4)};
  const Point end = corner_of(slots);
  size = {std::round(end.x + padding + (cols.is_banded ? cols.label_width / 3 : 4)),
          std::round(end.y + padding)};
  add_labels(*this, rows, cols);
  for (int row = 0; row < rows.count; ++row) {
    if (scene.rows[row].first != scene.rows[row].last)
      shaded.push_back({row, 0, row, cols.count - 1});
  }
  for (int col = 0; col < cols.count; ++col) {
    if (scene.cols[col].first != scene.cols[col].last)
      shaded.push_back({0, col, rows.count - 1, col});
  }
}

}  // namespace gridstep
