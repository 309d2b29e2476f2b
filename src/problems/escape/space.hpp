// The floor and the five faces of the cube, as parts of one grid, and how they join (rule 3).
#pragma once

#include "words.hpp"

namespace gridstep::escape {

/// What the input has on a cell.
enum Mark { open, obstacle, start, cube, exit_mark };

/// The sides are in the order in which they join, from left to right.
enum Face { south, east, north, west, top, ground };

inline constexpr std::array face_names{"south", "east", "north", "west", "top", "floor"};
inline constexpr std::array outwards{toward::down, toward::right, toward::up, toward::left};

struct Space {
  int floor_side;
  int side;
  Grid<int> marks;
  Cell corner;  // Of the cube, on the floor.

  explicit Space(const Record& input)
      : floor_side(input["N"]),
        side(input["M"]),
        marks(whole_grid(std::max(floor_side, 3 * side), floor_side + 2 * side), obstacle) {
    for (int face = south; face <= ground; ++face) {
      const Grid<int> part = input.grid(face_names.at(face));
      for (const Cell cell : cells_of(part.area())) marks[on(face, cell)] = part[cell];
    }
    corner = find(cube).value_or(Cell());
  }

  /// The top is beside the floor, and the sides are below the top, two by two.
  Rect rect_of(int face) const {
    if (face == ground) return whole_grid(floor_side, floor_side);
    const Cell slot = face == top ? Cell() : Cell{1 + face / 2, face % 2};
    return rect_at(Cell{0, floor_side} + slot * side, side, side);
  }

  Cell on(int face, Cell cell) const { return top_left(rect_of(face)) + cell; }

  int face_of(Cell cell) const {
    if (cell.col < floor_side) return ground;
    return cell.row < side ? top : (cell.row / side - 1) * 2 + (cell.col - floor_side) / side;
  }

  std::optional<Cell> find(Mark mark) const {
    const std::vector<Cell> cells = marks.where([mark](int value) { return value == mark; });
    return cells.empty() ? std::nullopt : std::optional(cells[0]);
  }

  /// The cell of the top that a column of a side meets.
  Cell rim(int face, int col) const {
    const int last = side - 1;
    return std::array<Cell, 4>{{{last, col}, {last - col, last}, {0, last - col}, {col, 0}}}.at(
        face);
  }

  /// The cell of the floor at the foot of that column.
  Cell foot(int face, int col) const { return corner + rim(face, col) + outwards.at(face); }

  /// Where a step leads. Off the floor it leads nowhere, and gives `at`.
  Cell neighbour(Cell at, Cell step) const {
    const int face = face_of(at);
    const Cell cell = at - on(face, {});
    if (rect_of(face).contains(at + step)) return at + step;
    if (face == ground) return at;
    if (face == top) {
      const int to = static_cast<int>(std::ranges::find(outwards, step) - outwards.begin());
      return on(to, {0, manhattan(cell, rim(to, 0))});
    }
    if (step == toward::up) return on(top, rim(face, cell.col));
    if (step == toward::down)
      return rect_of(ground).contains(foot(face, cell.col)) ? foot(face, cell.col) : at;
    return step == toward::right ? on((face + 1) % 4, {cell.row, 0})
                                 : on((face + 3) % 4, {cell.row, side - 1});
  }

  /// The cells of the floor beside the cube that are no obstacles.
  std::vector<Cell> gates() const {
    std::vector<Cell> cells;
    for (int at = 0; at < 4 * side; ++at) {
      const Cell cell = foot(at / side, at % side);
      if (rect_of(ground).contains(cell) && marks[cell] != obstacle) cells.push_back(cell);
    }
    return cells;
  }

  /// "(0, 1) of the east side"
  Message name_of(Cell cell) const {
    return say::cell_of(cell_name(cell - on(face_of(cell), {}), 0), say::faces.at(face_of(cell)));
  }
};

}  // namespace gridstep::escape
