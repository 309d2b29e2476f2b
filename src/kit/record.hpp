// One input, as values that follow a format. Cells count from 0 here, whatever the text does.
#pragma once

#include "kit/format.hpp"
#include "kit/grid.hpp"

namespace gridstep {

/// The values of one section, line by line.
struct Table {
  int width = 1;
  std::vector<Value> values;

  int rows() const { return static_cast<int>(values.size()) / width; }
  Value& at(int row, int offset) { return values[flat_index({row, offset}, width)]; }
  const Value& at(int row, int offset) const { return values[flat_index({row, offset}, width)]; }
};

/// One entry of a list. It is valid until its record changes.
class Entry {
 public:
  Entry(const Section& section, const Value* values) : section_(&section), values_(values) {}

  int operator[](std::string_view name) const;
  /// Its first cell.
  Cell cell() const;

 private:
  const Section* section_;
  const Value* values_;
};

/// The values that a column may take in one input.
struct Span {
  Value low;
  Value high;

  /// One less than its count of values, as far as a Value holds that.
  Value width() const { return low < 0 && high > largest_value + low ? largest_value : high - low; }
};

/// Where one value lies, or the first of a cell's two.
struct Slot {
  const Column* column;
  int section;
  int row;

  /// For a value on a single line.
  Place place() const { return {section, column->offset}; }
};

/// The methods that take a name are for the built-in problems, whose values an int holds. A name
/// that the format lacks throws std::invalid_argument.
class Record {
 public:
  /// With no lists or grids, and every single value 0. `format` must outlive it.
  explicit Record(const Format& format);

  int operator[](std::string_view name) const { return static_cast<int>(at(place_of(name))); }
  Cell cell(std::string_view name) const;
  Grid<int> grid(std::string_view name) const;
  std::vector<Entry> entries(std::string_view list) const;
  /// The first cell of each entry.
  std::vector<Cell> cells(std::string_view list) const;
  /// All the values of a list or a grid, in order. A letter is its character.
  std::vector<int> values(std::string_view name) const;

  // Those that set a grid or a list also set the numbers that give its size.
  void set(std::string_view name, int value) { at(place_of(name)) = value; }
  void set(std::string_view name, Cell cell);
  void set(std::string_view name, const Grid<int>& grid);
  void set(std::string_view list, const std::vector<Cell>& cells);
  void set(std::string_view list, const std::vector<int>& values);

  /// A game with no count of turns goes on until its rules end it.
  int turns() const;
  void set_turns(int count);
  /// In the judge's layout.
  std::string text() const;

  // The rest is for the kit itself, and for a problem that shrinks in its own way.
  const Format& format() const { return *format_; }
  int section_of(std::string_view name) const;
  Place place_of(std::string_view name) const;
  Value& at(Place place) { return tables[place.section].values[place.offset]; }
  Value at(Place place) const { return tables[place.section].values[place.offset]; }
  Value& at(Slot slot, int part = 0) {
    return tables[slot.section].at(slot.row, slot.column->offset + part);
  }
  Value at(Slot slot, int part = 0) const {
    return tables[slot.section].at(slot.row, slot.column->offset + part);
  }
  Cell cell(Slot slot) const { return {static_cast<int>(at(slot)), static_cast<int>(at(slot, 1))}; }
  void set(Slot slot, Cell cell);

  Value value_of(const Formula& formula) const;
  /// The same, for a count: it is from 0 to what an int holds.
  int count_of(const Formula& formula) const;
  /// A number that is a size, likewise.
  int size_at(Place place) const;
  /// How many entries of the tail stand on each line.
  std::vector<int> lengths_of(int tail) const;
  /// For part 0 or 1 of a cell, it counts from 0 too.
  Span span_of(const Column& column, int part = 0) const;
  /// Where the cells of a column may lie.
  Rect board_of(const Column& column) const;
  /// What an empty cell of a grid holds: the first letter, or the number nearest 0.
  Value blank_of(int grid) const;
  /// Every value of this kind that the text has, outside the grids.
  std::vector<Slot> slots(Column::Kind kind) const;
  /// The cell that shrinking draws the others towards: one on a single line, or else the first.
  Cell anchor() const;
  /// Blanks the grid under a cell that must be empty.
  void clear_under(Slot slot);
  /// Takes out entries, those of other lists that refer to them, and the same ones of each list
  /// that has the same count.
  void erase_entries(int list, int first, int count);
  void erase_entries(int list, std::vector<int> rows);
  /// Takes entries out of the lists whose count is `number`, and leaves that number as it is.
  void erase_counted_by(Place number, int first, int count);
  /// Sets the numbers that give a section's size to what its table holds.
  void recount(int section);

  std::vector<Table> tables;  ///< One for each section.

 private:
  /// `rows` is sorted.
  void erase_rows(int list, const std::vector<int>& rows);

  const Format* format_;
};

/// The whole input, for a format that may have several tests.
std::string text_of_tests(const std::vector<Record>& tests);

}  // namespace gridstep
