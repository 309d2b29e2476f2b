// Shrinking the board: taking out rows and columns, and moving pieces together to free more.
#include <algorithm>

#include "kit/shrink.hpp"

namespace gridstep {
namespace {

/// Takes `count` lines off a side: rows from `first.row` on, columns from `first.col` on, or both
/// on a square board. A piece on them moves to the next line.
void remove_lines(Record& input, Place side, Cell first, int count) {
  const Cell gone{input.format().gives_rows(side) ? count : 0,
                  input.format().gives_cols(side) ? count : 0};
  input.erase_counted_by(side, first.row, count);
  input.at(side) -= count;
  for (const int grid : input.format().grids()) {
    const Section& section = input.format().sections[grid];
    const Table old = input.tables[grid];
    const Cell size{input.count_of(section.count.high), input.count_of(section.cols)};
    if (size.row > old.rows() || size.col > old.width) continue;  // As with 9-N rows.
    input.tables[grid] = {std::max(1, size.col), {}};
    for (const Cell cell : cells_of(whole_grid(size.row, size.col))) {
      input.tables[grid].values.push_back(
          old.at(cell.row + (cell.row < first.row ? 0 : old.rows() - size.row),
                 cell.col + (cell.col < first.col ? 0 : old.width - size.col)));
    }
  }
  for (const Slot slot : input.slots(Column::Kind::cell)) {
    const auto close_up = [&](int part, int start, int lines) {
      Value& line = input.at(slot, part);
      line = std::min(input.span_of(*slot.column, part).high,
                      line - std::clamp<Value>(line - start, 0, lines));
    };
    close_up(0, first.row, gone.row);
    close_up(1, first.col, gone.col);
    input.clear_under(slot);
  }
  for (const Slot slot : input.slots(Column::Kind::number)) {
    if (!input.format().is_size(slot.place()))
      input.at(slot) = std::min(input.at(slot), input.span_of(*slot.column).high);
  }
}

/// Tries the edges, and the lines between the pieces.
bool crop_square(Shrinker& shrinker, Place side, int count) {
  const Record& input = shrinker.best();
  const int last = input.size_at(side) - count;
  std::vector<Cell> starts{{last, last}, {0, 0}};
  if (const std::vector<Slot> cells = input.slots(Column::Kind::cell); !cells.empty()) {
    for (const Slot slot : {cells.front(), cells[cells.size() / 2], cells.back()}) {
      const Cell sum = input.anchor() + input.cell(slot);
      starts.push_back({std::clamp((sum.row - count + 1) / 2, 0, last),
                        std::clamp((sum.col - count + 1) / 2, 0, last)});
    }
  }
  for (const Cell rows : starts) {
    for (const Cell cols : starts) {
      if (shrinker.attempt(
              [&](Record& cropped) { remove_lines(cropped, side, {rows.row, cols.col}, count); }))
        return true;
    }
  }
  return false;
}

void crop(Shrinker& shrinker, Slot slot) {
  const Place side = slot.place();
  const auto spare = [&] {
    return shrinker.best().size_at(side) - shrinker.best().count_of(slot.column->ranges[0].low);
  };
  const Format& format = shrinker.best().format();
  if (format.gives_rows(side) && format.gives_cols(side)) {
    for (int count = spare() / 4 + 1; count > 0 && spare() > 0;)
      count = crop_square(shrinker, side, count) ? std::min(count, spare()) : count / 2;
    return;
  }
  shrinker.drop_runs([side](const Record& input) { return input.size_at(side); },
                     [&](Record& input, int first, int count) {
                       if (count <= spare()) remove_lines(input, side, {first, first}, count);
                     });
}

/// Moves a piece, and with it what the grid holds on its way to the anchor, such as a wall.
void relocate(Record& input, Slot slot, Cell to, Cell anchor) {
  const Cell from = input.cell(slot);
  input.set(slot, to);
  const std::optional<int> grid = input.format().first_grid();
  if (!grid || !slot.column->is_on_empty) return;
  const auto ahead = [&](Cell cell, Cell axis) -> Value& {
    const Cell step = step_towards(cell, anchor);
    return input.tables[*grid].at(cell.row + axis.row * step.row, cell.col + axis.col * step.col);
  };
  const Value vertical = std::exchange(ahead(from, toward::down), input.blank_of(*grid));
  const Value horizontal = std::exchange(ahead(from, toward::right), input.blank_of(*grid));
  ahead(to, toward::down) = vertical;
  ahead(to, toward::right) = horizontal;
}

/// Brings piece `one` a cell nearer the anchor along `its_axes`, and the others along `other_axes`.
bool draw_in(Shrinker& shrinker, std::size_t one, Cell its_axes, Cell other_axes) {
  return shrinker.attempt([=](Record& input) {
    const std::vector<Slot> cells = input.slots(Column::Kind::cell);
    const Cell anchor = input.anchor();
    for (std::size_t at = 0; at < cells.size(); ++at) {
      const Cell axes = at == one ? its_axes : other_axes;
      const Cell gap = anchor - input.cell(cells[at]);
      const Cell step{std::abs(gap.row) > 1 ? axes.row * sign(gap.row) : 0,
                      std::abs(gap.col) > 1 ? axes.col * sign(gap.col) : 0};
      if (step != Cell()) relocate(input, cells[at], input.cell(cells[at]) + step, anchor);
    }
    for (const Slot slot : cells) input.clear_under(slot);
  });
}

/// Makes room to crop. Moving all pieces at once keeps their ties and their order.
void gather(Shrinker& shrinker) {
  constexpr Cell both{1, 1};
  const std::size_t few =
      std::min<std::size_t>(4, shrinker.best().slots(Column::Kind::cell).size());
  bool gained = false;
  for (const Cell axes : {both, toward::down, toward::right}) {
    gained |= draw_in(shrinker, 0, axes, axes);
    for (std::size_t one = 0; one < few; ++one) gained |= draw_in(shrinker, one, axes, {});
  }
  for (std::size_t one = 0; one < few && !gained; ++one)
    gained =
        draw_in(shrinker, one, toward::down, both) || draw_in(shrinker, one, toward::right, both);
}

}  // namespace

void keep_window(Record& input, std::string_view side, Rect window) {
  std::map<int, std::vector<int>> outside;
  for (const Slot slot : input.slots(Column::Kind::cell)) {
    const auto first = static_cast<int>(input.span_of(*slot.column).low);
    if (!window.contains(input.cell(slot) - Cell{first, first}) &&
        input.format().sections[slot.section].is_list())
      outside[slot.section].push_back(slot.row);
  }
  for (const auto& [list, rows] : outside) input.erase_entries(list, rows);
  for (const int grid : input.format().grids()) {
    const Table old = std::exchange(input.tables[grid], {window.width(), {}});
    for (const Cell cell : cells_of(window))
      input.tables[grid].values.push_back(old.at(cell.row, cell.col));
  }
  for (const Slot slot : input.slots(Column::Kind::cell))
    input.set(slot, input.cell(slot) - top_left(window));
  input.at(input.place_of(side)) = window.width();
}

void crop_to_a_window(Shrinker& shrinker, std::string_view side,
                      const std::function<void(Record&, Rect)>& crop) {
  constexpr int places_along_a_side = 5;
  const int lines = shrinker.best()[side];
  for (const int size : {3, 4, 6}) {
    for (const Cell place : cells_of(whole_grid(places_along_a_side, places_along_a_side))) {
      const Cell far = place * (lines - size);
      const Rect window = rect_at(
          {far.row / (places_along_a_side - 1), far.col / (places_along_a_side - 1)}, size, size);
      const auto keep = [&](Record& input) {
        crop ? crop(input, window) : keep_window(input, side, window);
      };
      if (size < lines && shrinker.attempt(keep)) return;
    }
  }
}

void crop_anywhere(Shrinker& shrinker, std::string_view side) {
  const int lines = shrinker.best()[side];
  for (const int count : {2, 1}) {
    for (const Cell first : cells_of(whole_grid(lines - count + 1, lines - count + 1))) {
      const auto crop_there = [&](Record& input) {
        remove_lines(input, input.place_of(side), first, count);
      };
      if (lines > count && shrinker.attempt(crop_there)) return;
    }
  }
}

void shrink_board(Shrinker& shrinker) {
  bool is_large = false;
  for (const Slot slot : shrinker.best().slots(Column::Kind::number)) {
    if (!shrinker.best().format().is_side(slot.place())) continue;
    crop(shrinker, slot);
    is_large |= shrinker.best().at(slot) > shrinker.best().span_of(*slot.column).low;
  }
  if (is_large) gather(shrinker);
}

}  // namespace gridstep
