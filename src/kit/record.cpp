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

void append_value(std::string& text, const Column& column, const int* value, int origin) {
  switch (column.kind) {
    case Column::Kind::letter:
    case Column::Kind::word:
      for (int at = 0; at < column.width() && value[at] != 0; ++at)
        text += static_cast<char>(value[at]);
      return;
    case Column::Kind::choice: text += column.choices.at(*value); return;
    case Column::Kind::cell:
      text += std::to_string(value[0] + origin) + ' ' + std::to_string(value[1] + origin);
      return;
    default: text += std::to_string(*value);
  }
}

void append_entry(std::string& text, const Section& section, const int* values, int origin) {
  for (const Column& column : section.columns) {
    if (!column.is_in(values)) continue;
    if (column.offset > 0) text += ' ';
    append_value(text, column, values + column.offset, origin);
  }
}

std::vector<int> run_of(int first, int count) {
  std::vector<int> rows(std::max(0, count));
  std::iota(rows.begin(), rows.end(), first);
  return rows;
}

void append_section(std::string& text, const Section& section, const Table& table, int origin) {
  const bool is_grid = section.shape == Section::Shape::grid;
  const bool is_one_line = !is_grid && section.shape != Section::Shape::lines;
  const bool is_spaced =
      section.shape == Section::Shape::items || section.columns[0].kind != Column::Kind::letter;
  const std::size_t line_width = is_one_line ? table.values.size() : table.width;
  for (std::size_t at = 0; at < table.values.size();) {
    append_entry(text, section, &table.values[at], origin);
    at += section.width();
    if (at % line_width == 0) {
      text += '\n';
    } else if (is_spaced) {
      text += ' ';
    }
  }
  if (is_one_line && table.values.empty()) text += '\n';
}

/// After entries have gone, the ids that are left close up, in the same order.
void close_up_ids(Table& table, int offset) {
  std::vector<int> ids;
  for (int row = 0; row < table.rows(); ++row) ids.push_back(table.at(row, offset));
  std::ranges::sort(ids);
  for (int row = 0; row < table.rows(); ++row)
    table.at(row, offset) =
        static_cast<int>(std::ranges::upper_bound(ids, table.at(row, offset)) - ids.begin());
}

}  // namespace

int Entry::operator[](std::string_view name) const {
  const auto column = std::ranges::find(section_->columns, name, &Column::name);
  if (column == section_->columns.end()) throw unknown_name(name);
  return values_[column->offset];
}

Cell Entry::cell() const {
  const auto column = std::ranges::find(section_->columns, Column::Kind::cell, &Column::kind);
  if (column == section_->columns.end()) throw unknown_name("cell");
  return {values_[column->offset], values_[column->offset + 1]};
}

Record::Record(const Format& format) : format_(&format) {
  for (const Section& section : format.sections) {
    const bool is_single = section.shape == Section::Shape::single;
    tables.push_back({section.width(), std::vector<int>(is_single ? section.width() : 0)});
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
  return {tables[section].values.at(offset), tables[section].values.at(offset + 1)};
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
  set(list, std::move(flat));
}

void Record::set(std::string_view list, std::vector<int> values) {
  tables[section_of(list)].values = std::move(values);
  recount(section_of(list));
}

void Record::recount(int section) {
  if (const auto count = format_->sections[section].count.high.name())
    at(*count) = tables[section].rows();
  if (const auto cols = format_->sections[section].cols.name()) at(*cols) = tables[section].width;
}

int Record::turns() const {
  if (const auto list = format_->turn_list) return tables[*list].rows();
  const auto count = format_->turn_count;
  return count ? at(*count) : std::numeric_limits<int>::max();
}

void Record::set_turns(int count) {
  if (const auto number = format_->turn_count) at(*number) = count;
  if (const auto list = format_->turn_list)
    erase_entries(*list, format_->turns_go_backwards ? 0 : count, turns() - count);
}

std::string Record::text() const {
  std::string text;
  for (std::size_t at = 0; at < tables.size(); ++at)
    append_section(text, format_->sections[at], tables[at], format_->origin);
  return text;
}

std::string text_of_tests(const std::vector<Record>& tests) {
  std::string text = tests.front().format().tests ? std::to_string(tests.size()) + "\n" : "";
  for (const Record& test : tests) text += test.text();
  return text;
}

int Record::value_of(const Formula& formula) const {
  constexpr std::int64_t largest = std::numeric_limits<int>::max();
  std::int64_t least = largest;
  for (const Formula::Sum& sum : formula.sums) {
    std::int64_t total = 0;
    for (const auto& [factor, numbers] : sum) {
      std::int64_t product = factor;
      for (const Place number : numbers)
        product = std::clamp(product * at(number), -largest, largest);
      total += product;
    }
    least = std::clamp(total, -largest, least);
  }
  return static_cast<int>(least);
}

Span Record::span_of(const Column& column, int part) const {
  const int origin = column.kind == Column::Kind::cell ? format_->origin : 0;
  return {value_of(column.ranges[part].low) - origin, value_of(column.ranges[part].high) - origin};
}

int Record::blank_of(int grid) const {
  const Column& column = format_->sections[grid].columns[0];
  if (column.kind == Column::Kind::letter) return column.letters[0];
  const auto [low, high] = span_of(column);
  return std::max(low, std::min(0, high));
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
  if (grid && slot.column->is_on_empty) tables[*grid].at(at(slot), at(slot, 1)) = blank_of(*grid);
}

void Record::erase_rows(int list, const std::vector<int>& rows) {
  Table& table = tables[list];
  std::vector<int> kept;
  for (int row = 0; row < table.rows(); ++row) {
    if (!std::ranges::binary_search(rows, row))
      std::copy_n(&table.at(row, 0), table.width, std::back_inserter(kept));
  }
  table.values = std::move(kept);
  for (const Column& column : format_->sections[list].columns) {
    if (column.kind == Column::Kind::id) close_up_ids(table, column.offset);
  }
}

void Record::erase_counted_by(Place number, int first, int count) {
  for (int list = 0; list < std::ssize(tables); ++list) {
    const Section& section = format_->sections[list];
    if (section.is_list() && section.count.high.name() == number)
      erase_rows(list, run_of(first, std::min(count, tables[list].rows())));
  }
}

void Record::erase_entries(int list, int first, int count) {
  erase_entries(list, run_of(first, count));
}

void Record::erase_entries(int list, std::vector<int> rows) {
  std::ranges::sort(rows);
  rows.erase(std::ranges::unique(rows).begin(), rows.end());
  const std::optional<Place> count = format_->sections[list].count.high.name();
  for (int other = 0; other < std::ssize(tables); ++other) {
    const Section& section = format_->sections[other];
    if (other == list || (count && section.is_list() && section.count.high.name() == count))
      erase_rows(other, rows);
  }
  recount(list);
  std::map<int, std::vector<int>> orphans;
  for (const Slot slot : slots(Column::Kind::reference)) {
    if (slot.column->list != list) continue;
    if (std::ranges::binary_search(rows, at(slot) - 1)) orphans[slot.section].push_back(slot.row);
    at(slot) -= static_cast<int>(std::ranges::lower_bound(rows, at(slot) - 1) - rows.begin());
  }
  for (const auto& [other, its_rows] : orphans) erase_entries(other, its_rows);
}

}  // namespace gridstep
