#include "kit/shrink.hpp"

#include <algorithm>

#include "kit/messages.hpp"

namespace gridstep {
namespace {

Place place_of(Slot slot) { return {slot.section, slot.column->offset}; }

bool is_single(const Record& input, Slot slot) {
  return !input.format().sections[slot.section].is_list();
}

bool is_side(const Record& input, Slot slot) {
  return is_single(input, slot) && input.format().is_side(place_of(slot));
}

/// Sides, counts and turns have their own ways to shrink.
bool is_size(const Record& input, Slot slot) {
  const Format& format = input.format();
  return is_side(input, slot) || (is_single(input, slot) && (format.is_count(place_of(slot)) ||
                                                             format.turn_count == place_of(slot)));
}

std::vector<int> grids_of(const Format& format) {
  std::vector<int> grids;
  for (int index = 0; index < std::ssize(format.sections); ++index) {
    if (format.sections[index].shape == Section::Shape::grid) grids.push_back(index);
  }
  return grids;
}

std::vector<std::size_t> filled_cells(const Record& input, int grid) {
  const int blank = input.blank_of(grid);
  std::vector<std::size_t> cells;
  for (std::size_t at = 0; at < input.tables[grid].values.size(); ++at) {
    if (input.tables[grid].values[at] != blank) cells.push_back(at);
  }
  return cells;
}

/// The cell that the other pieces are drawn towards: one that stands alone, such as the exit.
Cell anchor_of(const Record& input, const std::vector<Slot>& cells) {
  const auto single =
      std::ranges::find_if(cells, [&](Slot slot) { return is_single(input, slot); });
  return cells.empty() ? Cell() : input.cell(single == cells.end() ? cells[0] : *single);
}

void clear_cell_under(Record& input, Slot slot) {
  const int grid = input.format().first_grid().value_or(0);
  const Cell cell = input.cell(slot);
  if (slot.column->is_on_empty) input.tables[grid].at(cell.row, cell.col) = input.blank_of(grid);
}

void blank_cells(Shrinker& shrinker, int grid) {
  shrinker.drop_runs(
      [grid](const Record& input) { return static_cast<int>(filled_cells(input, grid).size()); },
      [grid](Record& input, int first, int count) {
        const std::vector<std::size_t> cells = filled_cells(input, grid);
        for (int at = first; at < first + count; ++at)
          input.tables[grid].values[cells[at]] = input.blank_of(grid);
      });
}

/// Takes `count` lines off a side: rows from `first.row` on, columns from `first.col` on, or both
/// on a square board. A piece on them moves to the next line.
void remove_lines(Record& input, Place side, Cell first, int count) {
  const Cell gone{input.format().gives_rows(side) ? count : 0,
                  input.format().gives_cols(side) ? count : 0};
  input.at(side) -= count;
  for (const int grid : grids_of(input.format())) {
    const Section& section = input.format().sections[grid];
    const Table old = input.tables[grid];
    const Cell size{input.value_of(section.count.high), input.value_of(section.cols)};
    input.tables[grid] = {std::max(1, size.col), {}};
    for (const Cell cell : cells_of(whole_grid(size.row, size.col))) {
      input.tables[grid].values.push_back(
          old.at(cell.row + (cell.row < first.row ? 0 : old.rows() - size.row),
                 cell.col + (cell.col < first.col ? 0 : old.width - size.col)));
    }
  }
  for (const Slot slot : input.slots(Column::Kind::cell)) {
    const auto close_up = [&](int part, int start, int lines) {
      int& line = input.at(slot, part);
      line = std::min(input.span_of(*slot.column, part).high,
                      line - std::clamp(line - start, 0, lines));
    };
    close_up(0, first.row, gone.row);
    close_up(1, first.col, gone.col);
    clear_cell_under(input, slot);
  }
  for (const Slot slot : input.slots(Column::Kind::number)) {
    if (!is_size(input, slot))
      input.at(slot) = std::min(input.at(slot), input.span_of(*slot.column).high);
  }
}

/// Tries the edges, and the lines between the pieces.
bool crop_square(Shrinker& shrinker, Place side, int count) {
  const Record& input = shrinker.best();
  const int last = input.at(side) - count;
  std::vector<Cell> starts{{last, last}, {0, 0}};
  if (const std::vector<Slot> cells = input.slots(Column::Kind::cell); !cells.empty()) {
    for (const Slot slot : {cells.front(), cells[cells.size() / 2], cells.back()}) {
      const Cell sum = anchor_of(input, cells) + input.cell(slot);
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
  const Place side = place_of(slot);
  const auto spare = [&] {
    return shrinker.best().at(side) - shrinker.best().span_of(*slot.column).low;
  };
  const Format& format = shrinker.best().format();
  if (format.gives_rows(side) && format.gives_cols(side)) {
    for (int count = spare() / 4 + 1; count > 0 && spare() > 0;)
      count = crop_square(shrinker, side, count) ? std::min(count, spare()) : count / 2;
    return;
  }
  shrinker.drop_runs([side](const Record& input) { return input.at(side); },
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
  const auto ahead = [&](Cell cell, Cell axis) -> int& {
    const Cell step = step_towards(cell, anchor);
    return input.tables[*grid].at(cell.row + axis.row * step.row, cell.col + axis.col * step.col);
  };
  const int vertical = std::exchange(ahead(from, toward::down), input.blank_of(*grid));
  const int horizontal = std::exchange(ahead(from, toward::right), input.blank_of(*grid));
  ahead(to, toward::down) = vertical;
  ahead(to, toward::right) = horizontal;
}

/// Brings piece `one` a cell nearer the anchor along `its_axes`, and the others along `other_axes`.
bool draw_in(Shrinker& shrinker, std::size_t one, Cell its_axes, Cell other_axes) {
  return shrinker.attempt([=](Record& input) {
    const std::vector<Slot> cells = input.slots(Column::Kind::cell);
    const Cell anchor = anchor_of(input, cells);
    for (std::size_t at = 0; at < cells.size(); ++at) {
      const Cell axes = at == one ? its_axes : other_axes;
      const Cell gap = anchor - input.cell(cells[at]);
      const Cell step{std::abs(gap.row) > 1 ? axes.row * sign(gap.row) : 0,
                      std::abs(gap.col) > 1 ? axes.col * sign(gap.col) : 0};
      if (step != Cell()) relocate(input, cells[at], input.cell(cells[at]) + step, anchor);
    }
    for (const Slot slot : cells) clear_cell_under(input, slot);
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

void shrink_board(Shrinker& shrinker) {
  bool is_large = false;
  for (const Slot slot : shrinker.best().slots(Column::Kind::number)) {
    if (!is_side(shrinker.best(), slot)) continue;
    crop(shrinker, slot);
    is_large |= shrinker.best().at(slot) > shrinker.best().span_of(*slot.column).low;
  }
  if (is_large) gather(shrinker);
}

/// Equal values are lowered together first, since the failure may need their tie.
void lower_grid(Shrinker& shrinker, int grid) {
  const int least = shrinker.best().blank_of(grid) + 1;
  const auto values = [&]() -> const std::vector<int>& {
    return shrinker.best().tables[grid].values;
  };
  const auto halve = [=](Record& input) {
    for (int& value : input.tables[grid].values)
      value = value > least ? (value + least) / 2 : value;
  };
  for (bool gained = true; gained;) gained = shrinker.attempt(halve);
  for (const std::size_t cell : filled_cells(shrinker.best(), grid)) {
    shrinker.lower(least, values()[cell], [=](Record& input, int value) {
      std::ranges::replace(input.tables[grid].values, int{input.tables[grid].values[cell]}, value);
    });
    shrinker.lower(least, values()[cell],
                   [=](Record& input, int value) { input.tables[grid].values[cell] = value; });
  }
}

void lower_numbers(Shrinker& shrinker) {
  for (const int grid : grids_of(shrinker.best().format())) {
    if (shrinker.best().format().sections[grid].columns[0].kind == Column::Kind::number)
      lower_grid(shrinker, grid);
  }
  for (const Slot slot : shrinker.best().slots(Column::Kind::number)) {
    if (is_size(shrinker.best(), slot)) continue;
    shrinker.lower(shrinker.best().span_of(*slot.column).low, shrinker.best().at(slot),
                   [slot](Record& input, int value) { input.at(slot) = value; });
  }
  // Ids in order, and a word of one letter, are the easiest to read.
  for (const Column::Kind kind : {Column::Kind::id, Column::Kind::letter}) {
    shrinker.attempt([kind](Record& input) {
      for (const Slot slot : input.slots(kind))
        input.at(slot) = kind == Column::Kind::id ? slot.row + 1 : slot.column->letters[0];
    });
  }
}

}  // namespace

Weight weight_of(const Record& input) {
  const Format& format = input.format();
  const std::int64_t turns = format.turn_count || format.turn_list ? input.turns() : 0;
  std::int64_t length = turns;
  std::int64_t filled = 0;
  std::int64_t numbers = 0;
  for (const Table& table : input.tables) length += std::ssize(table.values);
  for (const int grid : grids_of(format)) {
    filled += std::ssize(filled_cells(input, grid));
    for (const int value : input.tables[grid].values) numbers += std::abs(value);
  }
  for (const Slot slot : input.slots(Column::Kind::number)) {
    numbers += std::abs(input.at(slot));
    if (!format.first_grid() && is_side(input, slot)) length += input.at(slot);
  }
  for (const Slot slot : input.slots(Column::Kind::id))
    numbers += input.at(slot) == slot.row + 1 ? 0 : 1;
  for (const Slot slot : input.slots(Column::Kind::letter))
    numbers += input.at(slot) == slot.column->letters[0] ? 0 : 1;
  const std::vector<Slot> cells = input.slots(Column::Kind::cell);
  const Cell anchor = anchor_of(input, cells);
  std::int64_t spread = 0;
  for (const Slot slot : cells) spread += manhattan(input.cell(slot), anchor);
  return {length, turns, filled, numbers, spread, std::int64_t{anchor.row} + anchor.col};
}

std::vector<Message> large_sizes(const Record& input) {
  std::vector<Message> clauses;
  for (const Slot slot : input.slots(Column::Kind::number)) {
    if (!is_size(input, slot)) continue;
    // Most things need a few pieces and turns to happen, and a few cells to happen on.
    const int low = input.span_of(*slot.column).low;
    const int few = is_side(input, slot) && low < 4 ? 6 : 3;
    if (input.at(slot) > std::max(low, few))
      clauses.push_back(say::value_is(slot.column->name, input.at(slot)));
  }
  const std::optional<int> list = input.format().turn_list;
  if (list && !input.format().sections[*list].count.high.name() && input.turns() > 6)
    clauses.push_back(say::has_turns(input.turns()));
  return clauses;
}

bool Shrinker::attempt(const Edit& edit) {
  Record input = best_;
  edit(input);
  if (!accept_(input)) return false;
  best_ = std::move(input);
  ++gains_;
  return true;
}

void Shrinker::lower(int low, int current, const std::function<void(Record&, int value)>& set) {
  for (int tries = 0; low < current; ++tries) {
    const int reach = tries < 2 ? 0 : 1 << std::min(30, tries);
    const int value = low + std::min(reach, (current - low) / 2);
    if (attempt([&](Record& input) { set(input, value); })) {
      current = value;
    } else {
      low = value + 1;
    }
  }
}

void Shrinker::drop_runs(const std::function<int(const Record&)>& count,
                         const std::function<void(Record&, int first, int count)>& erase) {
  for (int run = count(best_); run > 0; run = std::min(run / 2, count(best_))) {
    for (int end = count(best_); end > 0; end = std::min(end - run, count(best_))) {
      const int first = std::max(0, end - run);
      attempt([&](Record& input) { erase(input, first, end - first); });
    }
  }
}

void Shrinker::repeat(const std::function<void()>& passes) {
  for (int before = -1; before != gains_;) {
    before = gains_;
    passes();
  }
}

void Shrinker::cut_turns() {
  if (!best_.format().turn_count && !best_.format().turn_list) return;
  lower(1, best_.turns(), [](Record& input, int kept) { input.set_turns(kept); });
  lower(1, best_.turns(),
        [this](Record& input, int kept) { skip_turns_(input, input.turns() - kept); });
}

void Shrinker::drop_entries() {
  for (int list = 0; list < std::ssize(best_.tables); ++list) {
    if (!best_.format().sections[list].is_list()) continue;
    drop_runs(
        [list](const Record& input) { return input.tables[list].rows(); },
        [list](Record& input, int first, int count) { input.erase_entries(list, first, count); });
  }
}

void shrink_by_format(Shrinker& shrinker) {
  const auto shrink_shape = [&shrinker] {
    shrinker.cut_turns();
    shrinker.drop_entries();
    for (const int grid : grids_of(shrinker.best().format())) blank_cells(shrinker, grid);
    shrink_board(shrinker);
  };
  shrinker.repeat([&] {
    shrinker.repeat(shrink_shape);
    if (!shrinker.keeps_numbers()) lower_numbers(shrinker);
  });
}

}  // namespace gridstep
