#include "view/picture/layout.hpp"

#include <cmath>
#include <set>

namespace gridstep {
namespace {

constexpr double board_extent = 500;
constexpr double banded_extent = 420;
constexpr double largest_cell = 76;
constexpr double label_size = 15;
constexpr double digit_width = 0.6 * label_size;
constexpr double padding = 12;
constexpr double slant = -60;
constexpr double smallest_lined = 9;
constexpr Point panel_gap{34, 52};

struct AxisPlan {
  AxisPlan(Axis its_bands, int side, int its_origin)
      : bands(std::move(its_bands)),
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

  Axis bands;
  int origin;
  int count;
  bool is_banded;
  double label_width;
};

std::vector<Label> axis_labels(const AxisPlan& rows, const AxisPlan& cols, Point cell) {
  std::vector<Label> labels;
  rows.label(cell.y, 1.4 * label_size, [&](int row, double line, const std::string& text) {
    labels.push_back(
        {text, {-8, (row + 0.5) * cell.y + line}, label_size, Anchor::end, Paint::grey});
  });
  cols.label(cell.x, cols.label_width + 6, [&](int col, double line, const std::string& text) {
    labels.push_back({text,
                      {(col + 0.5) * cell.x + 1.15 * line, -14},
                      label_size,
                      cols.is_banded ? Anchor::start : Anchor::middle,
                      Paint::grey,
                      cols.is_banded ? slant : 0});
  });
  return labels;
}

AxisPlan panel_axis(int side, int origin) {
  return {windowed_scene(whole_grid(side, 1), {side, 1, {}}, {}).rows, side, origin};
}

/// The gaps between the panels above this one, and between those to its left.
Point gaps_before(const Scene& scene, Rect rect) {
  std::set<int> tops;
  std::set<int> lefts;
  for (const Panel& other : scene.panels) {
    if (other.rect.top < rect.top) tops.insert(other.rect.top);
    if (other.rect.left < rect.left) lefts.insert(other.rect.left);
  }
  return {static_cast<double>(lefts.size()) * panel_gap.x,
          static_cast<double>(tops.size()) * panel_gap.y};
}

}  // namespace

Layout::Layout(const Scene& scene, int origin) {
  const AxisPlan rows(scene.rows, scene.board.height(), origin);
  const AxisPlan cols(scene.cols, scene.board.width(), origin);
  const int longest = std::max(rows.is_banded ? 1 : rows.count, cols.is_banded ? 1 : cols.count);
  const double square = std::clamp(std::floor(board_extent / longest), 1.0, largest_cell);
  cell = {cols.is_banded ? banded_extent / cols.count : square,
          rows.is_banded ? banded_extent / rows.count : square};
  const Point corner{std::round(rows.label_width + padding + 4),
                     std::round((cols.is_banded ? 0.87 * cols.label_width : 0) + 2 * padding + 4)};
  if (scene.panels.empty()) {
    boards_.push_back({whole_grid(rows.count, cols.count), corner});
    ground.include({{}, axis_labels(rows, cols, cell)}, 1, corner);
  }
  for (const auto& [rect, title] : scene.panels) {
    const Point at =
        corner + gaps_before(scene, rect) + Point{rect.left * square, rect.top * square + 20};
    boards_.push_back({rect, at});
    ground.include(
        {{},
         axis_labels(panel_axis(rect.height(), origin), panel_axis(rect.width(), origin), cell)},
        1, at);
    ground.labels.push_back({*title, at - Point{0, 34}, label_size});
  }
  for (const Board& board : boards_) {
    draw_board(scene, board);
    const Point end = board.corner + size_of(board.slots);
    size = {
        std::max(size.x, std::round(end.x + padding + (cols.is_banded ? cols.label_width / 3 : 4))),
        std::max(size.y, std::round(end.y + padding))};
  }
}

Point Layout::corner_of(Cell slot) const {
  const auto found = std::ranges::find_if(
      boards_, [slot](const Board& board) { return board.slots.contains(slot); });
  const Board& board = found == boards_.end() ? boards_.front() : *found;
  return board.corner +
         Point{(slot.col - board.slots.left) * cell.x, (slot.row - board.slots.top) * cell.y};
}

void Layout::draw_board(const Scene& scene, const Board& board) {
  const auto [top, left, bottom, right] = board.slots;
  const auto outline = [this](Rect slots) {
    return corners(corner_of(top_left(slots)), corner_of(top_left(slots)) + size_of(slots));
  };
  std::vector<std::pair<Band, Rect>> lines;
  for (int row = top; row <= bottom; ++row)
    lines.push_back({scene.rows[row], {row, left, row, right}});
  for (int col = left; col <= right; ++col)
    lines.push_back({scene.cols[col], {top, col, bottom, col}});
  ground.figures.push_back({outline(board.slots), 0, Paint::cell, true});
  for (const auto& [band, slots] : lines) {
    if (band.first != band.last)
      ground.figures.push_back({outline(slots), 0, Paint::pale_grey, true});
  }
  for (const auto& [band, slots] : lines) {
    if (piece_size() >= smallest_lined)
      ground.figures.push_back({outline(slots), 0.5, Paint::line});
  }
  ground.figures.push_back({outline(board.slots), 0.5, Paint::line});
}

}  // namespace gridstep
