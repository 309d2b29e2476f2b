#include "kit/record.hpp"

#include <algorithm>
#include <limits>
#include <map>
#include <numeric>

namespace gridstep {
namespace {

std::invalid_argument unknown_name(std::string_view name) {
  return std::invalid_argument("the format has no \"" + std::string(name) + "\"");
}

int as_count(Value value) {
  return static_cast<int>(std::clamp<Value>(value, 0, std::numeric_limits<int>::max()));
}

std::vector<int> run_of(int first, int count) {
  std::vector<int> rows(std::max(0, count));
  std::iota(rows.begin(), rows.end(), first);
  return rows;
}

/// Where a Value cannot hold the result, these give the nearest that it can.
Value capped_product(Value a, Value b) {
  Value product = 0;
  if (!__builtin_mul_overflow(a, b, &product)) return std::max(product, -largest_value);
  return (a < 0) == (b < 0) ? largest_value : -largest_value;
}

Value capped_sum(Value a, Value b) {
  Value sum = 0;
  if (!__builtin_add_overflow(a, b, &sum)) return std::max(sum, -largest_value);
  return a < 0 ? -largest_value : largest_value;
}

/// The largest number of a sum such as M+K, and nothing for any other formula.
std::optional<Place> largest_part_of(const Formula& count, const Record& input) {
  const auto is_a_name = [](const Formula::Product& term) {
    return term.factor == 1 && term.numbers.size() == 1;
  };
  if (count.sums.size() != 1 || count.sums[0].size() < 2 ||
      !std::ranges::all_of(count.sums[0], is_a_name))
    return std::nullopt;
  return std::ranges::max(
             count.sums[0], {},
             [&input](const Formula::Product& term) { return input.at(term.numbers[0]); })
      .numbers[0];
}

/// After entries have gone, the ids that are left close up, in the same order.
void close_up_ids(Table& table, int offset) {
  std::vector<Value> ids;
  for (int row = 0; row < table.rows(); ++row) ids.push_back(table.at(row, offset));
  std::ranges::sort(ids);
  for (int row = 0; row < table.rows(); ++row)
    table.at(row, offset) = std::ranges::upper_bound(ids, table.at(row, offset)) - ids.begin();
}

}  // namespace

int Entry::operator[](std::string_view name) const {
  const auto column = std::ranges::find(section_->columns, name, &Column::name);
  if (column == section_->columns.end()) throw unknown_name(name);
  return static_cast<int>(values_[column->offset]);
}

Cell Entry::cell() const {
  const auto column = std::ranges::find(section_->columns, Column::Kind::cell, &Column::kind);
  if (column == section_->columns.end()) throw unknown_name("cell");
  return {static_cast<int>(values_[column->offset]), static_cast<int>(values_[column->offset + 1])};
}

Record::Record(const Format& format) : format_(&format) {
  for (const Section& section : format.sections) {
    const bool is_single = section.shape == Section::Shape::single;
    tables.push_back({section.width(), std::vector<Value>(is_single ? section.width() : 0)});
  }
}

int Record::section_of(std::string_view name) const {
  if (const std::optional<int> section = format_->find_section(name)) return *section;
  throw unknown_name(name);
}

Place Record::place_of(std::string_view name) const {
  if (const std::optional<Place> place = format_->find_value(name)) return *place;
  throw unknown_name(name);
}

Cell Record::cell(std::string_view name) const {
  const auto [section, offset] = place_of(name);
  const std::vector<Value>& line = tables[section].values;
  return {static_cast<int>(line.at(offset)), static_cast<int>(line.at(offset + 1))};
}

std::vector<int> Record::values(std::string_view name) const {
  const std::vector<Value>& all = tables[section_of(name)].values;
  return {all.begin(), all.end()};
}

Grid<int> Record::grid(std::string_view name) const {
  const Table& table = tables[section_of(name)];
  Grid<int> grid(whole_grid(table.rows(), table.width));
  std::ranges::copy(table.values, &grid[{0, 0}]);
  return grid;
}

std::vector<Entry> Record::entries(std::string_view list) const {
  const int section = section_of(list);
  const Table& table = tables[section];
  std::vector<Entry> all;
  for (std::size_t at = 0; at < table.values.size(); at += table.width)
    all.emplace_back(format_->sections[section], &table.values[at]);
  return all;
}

std::vector<Cell> Record::cells(std::string_view list) const {
  std::vector<Cell> all;
  for (const Entry& entry : entries(list)) all.push_back(entry.cell());
  return all;
}

void Record::set(std::string_view name, Cell cell) {
  const auto [section, offset] = place_of(name);
  tables[section].values.at(offset) = cell.row;
  tables[section].values.at(offset + 1) = cell.col;
}

void Record::set(Slot slot, Cell cell) {
  at(slot) = cell.row;
  at(slot, 1) = cell.col;
}

void Record::set(std::string_view name, const Grid<int>& grid) {
  tables[section_of(name)].width = grid.area().width();
  set(name, grid.values());
}

void Record::set(std::string_view list, const std::vector<Cell>& cells) {
  std::vector<int> flat;
  for (const Cell cell : cells) flat.insert(flat.end(), {cell.row, cell.col});
  set(list, flat);
}

void Record::set(std::string_view list, const std::vector<int>& values) {
  tables[section_of(list)].values.assign(values.begin(), values.end());
  recount(section_of(list));
}

void Record::recount(int section) {
  if (const auto count = format_->sections[section].counter()) at(*count) = tables[section].rows();
  if (const std::optional<Place> part =
          largest_part_of(format_->sections[section].count.high, *this))
    at(*part) += tables[section].rows() - count_of(format_->sections[section].count.high);
  if (const std::optional<int> offset = format_->sections[section].length_offset) {
    int row = 0;
    for (const int length : lengths_of(section)) tables[section - 1].at(row++, *offset) = length;
  }
  if (const auto cols = format_->sections[section].cols.name()) at(*cols) = tables[section].width;
}

int Record::turns() const {
  if (const auto list = format_->turn_list) return tables[*list].rows();
  const auto count = format_->turn_count;
  return count ? size_at(*count) : std::numeric_limits<int>::max();
}

void Record::set_turns(int count) {
  if (const auto number = format_->turn_count) at(*number) = count;
  if (const auto list = format_->turn_list)
    erase_entries(*list, format_->turns_go_backwards ? 0 : count, turns() - count);
}

Value Record::value_of(const Formula& formula) const {
  Value least = largest_value;
  for (const Formula::Sum& sum : formula.sums) {
    Value total = 0;
    for (const auto& [factor, numbers] : sum) {
      Value product = factor;
      for (const Place number : numbers) product = capped_product(product, at(number));
      total = capped_sum(total, product);
    }
    least = std::min(total, least);
  }
  return least;
}

int Record::count_of(const Formula& formula) const { return as_count(value_of(formula)); }
int Record::size_at(Place place) const { return as_count(at(place)); }

std::vector<int> Record::lengths_of(int tail) const {
  std::vector<int> lengths(tables[tail - 1].rows());
  for (int row = 0; row < tables[tail].rows(); ++row) ++lengths.at(tables[tail].at(row, 0));
  return lengths;
}

Span Record::span_of(const Column& column, int part) const {
  const int origin = column.kind == Column::Kind::cell ? format_->origin : 0;
  return {value_of(column.ranges[part].low) - origin, value_of(column.ranges[part].high) - origin};
}

Rect Record::board_of(const Column& column) const {
  const auto narrow = [](Value line) { return line < 0 ? -as_count(-line) : as_count(line); };
  const Span rows = span_of(column, 0);
  const Span cols = span_of(column, 1);
  return {narrow(rows.low), narrow(cols.low), narrow(rows.high), narrow(cols.high)};
}

Value Record::blank_of(int grid) const {
  const Column& column = format_->sections[grid].columns[0];
  if (column.kind == Column::Kind::letter) return column.letters[0];
  const auto [low, high] = span_of(column);
  return std::max(low, std::min<Value>(0, high));
}

std::vector<Slot> Record::slots(Column::Kind kind) const {
  std::vector<Slot> all;
  for (int section = 0; section < std::ssize(tables); ++section) {
    if (format_->sections[section].shape == Section::Shape::grid) continue;
    for (const Column& column : format_->sections[section].columns) {
      for (int row = 0; column.kind == kind && row < tables[section].rows(); ++row) {
        if (column.is_in(&tables[section].at(row, 0))) all.push_back({&column, section, row});
      }
    }
  }
  return all;
}

Cell Record::anchor() const {
  const std::vector<Slot> all = slots(Column::Kind::cell);
  const auto single = std::ranges::find_if(
      all, [this](Slot slot) { return !format_->sections[slot.section].is_list(); });
  return all.empty() ? Cell() : cell(single == all.end() ? all[0] : *single);
}

void Record::clear_under(Slot slot) {
  const std::optional<int> grid = format_->first_grid();
  if (grid && slot.column->is_on_empty)
    tables[*grid].at(cell(slot).row, cell(slot).col) = blank_of(*grid);
}

void Record::erase_rows(int list, const std::vector<int>& rows) {
  Table& table = tables[list];
  std::vector<Value> kept;
  for (int row = 0; row < table.rows(); ++row) {
    if (!std::ranges::binary_search(rows, row))
      std::copy_n(&table.at(row, 0), table.width, std::back_inserter(kept));
  }
  table.values = std::move(kept);
  for (const Column& column : format_->sections[list].columns) {
    if (column.kind == Column::Kind::id) close_up_ids(table, column.offset);
  }
  if (const std::optional<int> tail = format_->tail_of(list)) {
    std::vector<int> orphans;
    for (int row = 0; row < tables[*tail].rows(); ++row) {
      Value& owner = tables[*tail].at(row, 0);
      if (std::ranges::binary_search(rows, owner)) orphans.push_back(row);
      owner -= std::ranges::lower_bound(rows, owner) - rows.begin();
    }
    erase_rows(*tail, orphans);
  }
}

void Record::erase_counted_by(Place number, int first, int count) {
  for (int list = 0; list < std::ssize(tables); ++list) {
    const Section& section = format_->sections[list];
    if (section.is_list() && section.counter() == number)
      erase_rows(list, run_of(first, std::min(count, tables[list].rows())));
  }
}

void Record::erase_entries(int list, int first, int count) {
  erase_entries(list, run_of(first, count));
}

void Record::erase_entries(int list, std::vector<int> rows) {
  std::ranges::sort(rows);
  rows.erase(std::ranges::unique(rows).begin(), rows.end());
  const std::optional<Place> count = format_->sections[list].counter();
  for (int other = 0; other < std::ssize(tables); ++other) {
    const Section& section = format_->sections[other];
    if (other == list || (count && section.is_list() && section.counter() == count))
      erase_rows(other, rows);
  }
  recount(list);
  std::map<int, std::vector<int>> orphans;
  for (const Slot slot : slots(Column::Kind::reference)) {
    if (slot.column->list != list) continue;
    if (std::ranges::binary_search(rows, at(slot) - 1)) orphans[slot.section].push_back(slot.row);
    at(slot) -= std::ranges::lower_bound(rows, at(slot) - 1) - rows.begin();
  }
  for (const auto& [other, its_rows] : orphans) erase_entries(other, its_rows);
}

}  // namespace gridstep
