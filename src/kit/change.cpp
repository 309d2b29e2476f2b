#include "kit/change.hpp"

#include <algorithm>
#include <bit>

namespace gridstep {
namespace {

/// Adds a blank row at the bottom, a blank column at the right, or both.
void widen(Record& input, Place side) {
  ++input.at(side);
  for (const int index : input.format().grids()) {
    const Section& section = input.format().sections[index];
    const Table old = input.tables[index];
    Table& table = input.tables[index];
    table.width = std::max(old.width, input.count_of(section.cols));
    table.values.assign(
        flat_index({std::max(old.rows(), input.count_of(section.count.high)), 0}, table.width),
        input.blank_of(index));
    for (const Cell cell : cells_of(whole_grid(old.rows(), old.width)))
      table.at(cell.row, cell.col) = old.at(cell.row, cell.col);
  }
}

void nudge_number(Record& input, Slot slot, Random& random) {
  if (input.format().is_side(slot.place())) return widen(input, slot.place());
  constexpr Value largest = largest_value - 1;
  input.at(slot) = std::clamp(input.at(slot), -largest, largest) + random.pick({-1, 1});
}

/// Lets a cell that is not blank change places with a neighbour.
void nudge_grid(Record& input, int index, Random& random) {
  Table& table = input.tables[index];
  const Rect area = whole_grid(table.rows(), table.width);
  std::vector<Cell> filled = cells_of(area);
  std::erase_if(filled,
                [&](Cell cell) { return table.at(cell.row, cell.col) == input.blank_of(index); });
  if (filled.empty()) return;
  const Cell from = random.pick(filled);
  const Cell to = from + random.pick(toward::all_eight);
  if (area.contains(to)) std::swap(table.at(from.row, from.col), table.at(to.row, to.col));
}

class Mutator {
 public:
  Mutator(Record& input, Random& random)
      : input_(input),
        random_(random),
        index_(random.between(0, static_cast<int>(input.tables.size()) - 1)),
        section_(input.format().sections[index_]),
        table_(input.tables[index_]) {}

  void run() {
    if (table_.values.empty() || random_.percent(15)) return nudge(input_, random_);
    if (section_.shape == Section::Shape::grid) return paint_cells();
    if (!section_.is_list() || random_.percent(45)) return change_value();
    switch (random_.between(0, 3)) {
      case 0: return input_.erase_entries(index_, any_row(), 1);
      case 1: return swap_entries();
      case 2: return section_.shape == Section::Shape::letters ? splice_letters() : repeat_entry();
      default: return repeat_entry();
    }
  }

 private:
  int any_row() { return random_.between(0, table_.rows() - 1); }

  /// A limit, a value that the input has elsewhere, or one of any magnitude.
  Value value_for(const Column& column, Value elsewhere) {
    if (random_.percent(35)) return elsewhere;
    if (!column.letters.empty()) return random_.pick(column.letters);
    const Span span = input_.span_of(column);
    if (span.high <= span.low || random_.percent(30))
      return random_.percent(50) ? span.low : span.high;
    const int bits = static_cast<int>(std::bit_width(static_cast<std::uint64_t>(span.width())));
    const Value reach = span.width() >> (random_.percent(50) ? 0 : random_.between(0, bits - 1));
    return random_.wide_between(span.low, span.low + reach);
  }

  void change_value() {
    const Column& column =
        section_.columns[random_.between(0, static_cast<int>(section_.columns.size()) - 1)];
    const Slot slot{&column, index_, any_row()};
    const Slot other{&column, index_, any_row()};
    if (column.kind == Column::Kind::word) return change_word(slot, other);
    const bool is_free =
        column.kind == Column::Kind::number || column.kind == Column::Kind::letter ||
        column.kind == Column::Kind::choice || column.kind == Column::Kind::reference;
    if (!is_free || input_.format().is_size(slot.place())) return nudge(input_, random_);
    input_.at(slot) = value_for(column, input_.at(other));
  }

  /// It becomes the start of another word, or has one letter changed or added.
  void change_word(Slot slot, Slot other) {
    const int width = slot.column->width();
    const int at = random_.between(0, width - 1);
    if (random_.percent(50)) {
      for (int part = 0; part < width; ++part)
        input_.at(slot, part) = part <= at ? input_.at(other, part) : 0;
    } else if (at == 0 || input_.at(slot, at - 1) != 0) {
      input_.at(slot, at) = static_cast<unsigned char>(random_.pick(slot.column->letters));
    }
  }

  /// One cell or a small rectangle.
  void paint_cells() {
    const Value value = value_for(section_.columns[0], random_.pick(table_.values));
    const Cell corner{any_row(), random_.between(0, table_.width - 1)};
    const int most = random_.pick({0, 0, 0, 2});
    const Rect patch{corner.row, corner.col, corner.row + random_.between(0, most),
                     corner.col + random_.between(0, most)};
    for (const Cell cell : cells_of(overlap(patch, whole_grid(table_.rows(), table_.width))))
      table_.at(cell.row, cell.col) = value;
  }

  /// In a tail, each stays on its line.
  void swap_entries() {
    const int first = section_.shape == Section::Shape::tail ? 1 : 0;
    const int one = any_row();
    const int other = any_row();
    for (int offset = first; offset < table_.width; ++offset)
      std::swap(table_.at(one, offset), table_.at(other, offset));
    if (const std::optional<int> tail = input_.format().tail_of(index_)) input_.recount(*tail);
  }

  void repeat_entry() {
    if (input_.format().tail_of(index_)) return change_value();
    const int from = any_row();
    const int to =
        section_.shape == Section::Shape::tail ? from : random_.between(0, table_.rows());
    const std::optional<Place> counter = section_.counter();
    for (int list = 0; list < std::ssize(input_.tables); ++list) {
      const Section& section = input_.format().sections[list];
      if (list != index_ && !(counter && section.is_list() && section.counter() == counter))
        continue;
      Table& table = input_.tables[list];
      if (std::max(from + 1, to) > table.rows()) continue;  // An earlier change has broken it.
      const std::vector<Value> entry(&table.at(from, 0), &table.at(from, 0) + table.width);
      table.values.insert(table.values.begin() + std::ptrdiff_t{to} * table.width, entry.begin(),
                          entry.end());
    }
    input_.recount(index_);
    if (random_.percent(60)) change_value();
  }

  /// Puts a piece of any word of the input into this one, and cuts it to the length that it may
  /// have.
  void splice_letters() {
    const int source = random_.between(0, static_cast<int>(input_.tables.size()) - 1);
    const bool is_word = input_.format().sections[source].shape == Section::Shape::letters;
    std::vector<Value> piece = input_.tables[is_word ? source : index_].values;
    if (random_.percent(50)) piece.resize(random_.between(0, static_cast<int>(piece.size())));
    table_.values.insert(table_.values.begin() + random_.between(0, table_.rows()), piece.begin(),
                         piece.end());
    table_.values.resize(std::min(table_.rows(), input_.count_of(section_.count.high)));
  }

  Record& input_;
  Random& random_;
  int index_;
  const Section& section_;
  Table& table_;
};

}  // namespace

void nudge(Record& input, Random& random) {
  const std::vector<Slot> cells = input.slots(Column::Kind::cell);
  std::vector<Slot> others = input.slots(Column::Kind::number);
  // A count cannot change without its list.
  std::erase_if(others, [&](Slot slot) { return input.format().is_count(slot.place()); });
  std::ranges::copy(input.slots(Column::Kind::letter), std::back_inserter(others));
  const std::optional<int> grid = input.format().first_grid();
  const bool moves_a_piece = others.empty() || random.percent(60);
  if (moves_a_piece && !cells.empty()) {
    const Slot slot = random.pick(cells);
    input.set(slot, input.cell(slot) + random.pick(toward::all_eight));
  } else if (moves_a_piece && grid) {
    nudge_grid(input, *grid, random);
  } else if (!others.empty()) {
    const Slot slot = random.pick(others);
    if (slot.column->kind == Column::Kind::number) return nudge_number(input, slot, random);
    input.at(slot) = static_cast<unsigned char>(random.pick(slot.column->letters));
  }
}

void mutate(Record& input, Random& random) { Mutator(input, random).run(); }

}  // namespace gridstep
