#include "engine/model/scene.hpp"

#include <algorithm>
#include <set>

namespace gridstep {
namespace {

int band_index(const Axis& axis, int coordinate) {
  if (coordinate < axis.front().first) return -1;
  return static_cast<int>(std::ranges::lower_bound(axis, coordinate, {}, &Band::last) -
                          axis.begin());
}

Axis window_axis(int size, int shown, int centre) {
  shown = std::min(shown, size);
  const int first = std::clamp(centre - shown / 2, 0, size - shown);
  Axis axis;
  for (int line = first; line < first + shown; ++line) axis.push_back({line, line});
  return axis;
}

Axis banded_axis(int size, int shown, std::set<int> cuts) {
  if (size <= shown) return window_axis(size, size, 0);
  cuts.insert({1, size - 1, size});  // The edges matter in every game.
  cuts.erase(0);
  Axis axis;
  for (const int cut : cuts) axis.push_back({axis.empty() ? 0 : axis.back().last + 1, cut - 1});
  return axis;
}

}  // namespace

Cell Scene::slot(Cell cell) const {
  return {band_index(rows, cell.row), band_index(cols, cell.col)};
}

Rect Scene::slots(Rect rect) const {
  const Cell first = slot(top_left(rect));
  const Cell last = slot(bottom_right(rect));
  return {first.row, first.col, last.row, last.col};
}

Rect Scene::seen_slots(const Box& box) const { return overlap(slots(box.rect), slots(viewport())); }

Scene windowed_scene(Rect board, const Window& window, Cell action) {
  const Cell centre = window.centre.value_or(action);
  return {board, window_axis(board.height(), window.rows, centre.row),
          window_axis(board.width(), window.cols, centre.col)};
}

Scene banded_scene(Rect board, const Window& window, const std::vector<Rect>& landmarks) {
  std::set<int> row_cuts;
  std::set<int> col_cuts;
  for (const Rect& landmark : landmarks) {
    row_cuts.insert({landmark.top, landmark.bottom + 1});
    col_cuts.insert({landmark.left, landmark.right + 1});
  }
  return {board, banded_axis(board.height(), window.rows, row_cuts),
          banded_axis(board.width(), window.cols, col_cuts)};
}

}  // namespace gridstep
