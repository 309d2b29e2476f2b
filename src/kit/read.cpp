#include "kit/read.hpp"

#include <set>

#include "core/messages.hpp"
#include "core/preamble.hpp"
#include "core/unicode.hpp"
#include "kit/messages.hpp"

namespace gridstep {
namespace {

/// "knight 2", or "the exit".
Message label_of(const InputRules& rules, std::string_view name, std::optional<int> row) {
  const auto label = rules.labels.find(name);
  if (label != rules.labels.end()) return label->second(row.value_or(0) + 1);
  return row ? name + (" " + Message(*row + 1)) : name;
}

Message owner_of(const InputRules& rules, Slot slot) {
  const Section& section = rules.format.sections[slot.section];
  return section.is_list() ? label_of(rules, section.name, slot.row)
                           : label_of(rules, slot.column->name, {});
}

Fault fault_at(const Format& format, Slot slot, Message reason) {
  const Section& section = format.sections[slot.section];
  return {section.is_list() ? section.name : slot.column->name, slot.row, std::move(reason)};
}

std::optional<Fault> find_repeated_id(const Record& input) {
  std::set<std::pair<const Column*, int>> seen;
  for (const Slot slot : input.slots(Column::Kind::id)) {
    if (!seen.emplace(slot.column, input.at(slot)).second)
      return fault_at(input.format(), slot, say::number_twice(input.at(slot)));
  }
  return std::nullopt;
}

std::optional<Fault> find_misplaced_cell(const InputRules& rules, const Record& input) {
  const int grid = rules.format.first_grid().value_or(0);
  std::multimap<Cell, Slot> taken;
  for (const Slot slot : input.slots(Column::Kind::cell)) {
    const Column& column = *slot.column;
    const Cell cell = input.cell(slot);
    const auto name = [&] { return cell_name(cell, rules.format.origin); };
    if (column.is_on_empty && input.tables[grid].at(cell.row, cell.col) != input.blank_of(grid)) {
      return fault_at(rules.format, slot,
                      say::not_on_empty(owner_of(rules, slot),
                                        input.tables[grid].at(cell.row, cell.col), name()));
    }
    for (auto [other, end] = taken.equal_range(cell); other != end; ++other) {
      const Column& its = *other->second.column;
      if (column.is_apart || its.is_apart || (column.is_distinct && &its == &column))
        return fault_at(
            rules.format, slot,
            say::shares_cell(owner_of(rules, other->second), owner_of(rules, slot), name()));
    }
    taken.emplace(cell, slot);
  }
  return std::nullopt;
}

/// `input` must be within its limits.
std::optional<Fault> find_fault(const InputRules& rules, const Record& input) {
  if (std::optional<Fault> fault = find_repeated_id(input)) return fault;
  if (std::optional<Fault> fault = find_misplaced_cell(rules, input)) return fault;
  return rules.own_fault == nullptr ? std::nullopt : rules.own_fault(input);
}

bool is_within_limits(const Record& input, const Section& section, const Table& table) {
  if (section.shape != Section::Shape::single &&
      (table.rows() < input.value_of(section.count.low) ||
       table.rows() > input.value_of(section.count.high)))
    return false;
  if (section.shape == Section::Shape::grid && table.width != input.value_of(section.cols))
    return false;
  for (const Column& column : section.columns) {
    for (int part = 0; part < column.width(); ++part) {
      const bool is_letter = column.kind == Column::Kind::letter;
      const Span span = is_letter ? Span{} : input.span_of(column, part);
      for (std::size_t at = column.offset + part; at < table.values.size(); at += section.width()) {
        const int value = table.values[at];
        if (is_letter ? column.letters.find(static_cast<char>(value)) == std::string::npos
                      : value < span.low || value > span.high)
          return false;
      }
    }
  }
  return true;
}

class RecordReader {
 public:
  RecordReader(const InputRules& rules, Scanner& scanner)
      : rules_(rules),
        scanner_(scanner),
        input_(rules.format),
        starts_(rules.format.sections.size()) {}

  Record read() {
    skip_preamble(scanner_,
                  {.header_numbers = rules_.format.sections[0].width(),
                   .is_body = [this](std::string_view line) { return is_row_of_letters(line); }});
    for (int section = 0; section < std::ssize(starts_); ++section) read_section(section);
    scanner_.end_input(say::the_last_line);
    if (const std::optional<Fault> fault = find_fault(rules_, input_)) {
      const std::optional<Place> value = rules_.format.find_value(fault->where);
      const std::vector<Position>& rows =
          starts_[value ? value->section : input_.section_of(fault->where)];
      throw ParseError(fault->row < std::ssize(rows) ? rows[fault->row] : Position(),
                       fault->reason);
    }
    return std::move(input_);
  }

 private:
  /// People type letters in either case.
  static std::optional<char> letter_of(const Column& column, int typed) {
    for (const int letter : {typed, is_letter(typed) ? typed ^ ('a' - 'A') : typed}) {
      if (letter > 0 && column.letters.find(static_cast<char>(letter)) != std::string::npos)
        return static_cast<char>(letter);
    }
    return std::nullopt;
  }

  /// Such a line is no title, though it has no numbers.
  bool is_row_of_letters(std::string_view line) const {
    const std::optional<int> grid = rules_.format.first_grid();
    return grid && std::ranges::all_of(without_spaces(line), [&](char typed) {
             return letter_of(rules_.format.sections[*grid].columns[0], typed).has_value();
           });
  }

  void read_section(int index) {
    const Section& section = rules_.format.sections[index];
    switch (section.shape) {
      case Section::Shape::single: return read_lines(index, 1, 1);
      case Section::Shape::grid: return read_grid(index);
      case Section::Shape::lines: return read_lines(index, input_.value_of(section.count.high), 1);
      case Section::Shape::items: return read_lines(index, 1, input_.value_of(section.count.high));
      case Section::Shape::letters: return read_word(index);
    }
  }

  void read_lines(int index, int lines, int entries_on_each) {
    const Section& section = rules_.format.sections[index];
    // An empty line has been passed already, with the line before it.
    for (int row = 0; row < lines * entries_on_each; ++row) {
      read_entry(index, row);
      if ((row + 1) % entries_on_each == 0)
        end_line([&] { return describe({&section.columns.back(), index, row}, 1); });
    }
  }

  void read_entry(int index, int row) {
    const Section& section = rules_.format.sections[index];
    scanner_.skip_spaces();
    starts_[index].push_back(scanner_.position());
    input_.tables[index].values.resize(flat_index({row + 1, 0}, section.width()));
    for (const Column& column : section.columns) {
      const Slot slot{&column, index, row};
      for (int part = 0; part < column.width(); ++part)
        input_.at(slot, part) = read_value(column, part, [&] { return describe(slot, part); });
    }
  }

  void read_word(int index) {
    const Section& section = rules_.format.sections[index];
    const int most = input_.value_of(section.count.high);
    for (int row = 0; row < input_.value_of(section.count.low) ||
                      (!scanner_.at_line_end() && scanner_.peek() != '`');
         ++row) {
      if (row == most) throw ParseError(scanner_.position(), say::too_many_letters(most));
      read_entry(index, row);
      scanner_.skip_spaces();
    }
    scanner_.skip_blank();
  }

  void read_grid(int index) {
    const Section& section = rules_.format.sections[index];
    Table& table = input_.tables[index];
    table.width = input_.value_of(section.cols);
    for (int row = 1; row <= input_.value_of(section.count.high); ++row) {
      starts_[index].push_back(scanner_.position());
      for (int col = 1; col <= table.width; ++col)
        table.values.push_back(read_value(section.columns[0], 0,
                                          [&] { return say::grid_cell(col, table.width, row); }));
      end_line([&] { return say::grid_row(table.width, row); });
    }
  }

  template <typename Describe>
  int read_value(const Column& column, int part, Describe describe_it) {
    scanner_.skip_spaces();
    if (column.kind == Column::Kind::letter) {
      const std::optional<char> letter = letter_of(column, scanner_.peek());
      if (!letter) scanner_.expected(say::one_of(describe_it(), "\"" + column.letters + "\""));
      scanner_.advance(1);
      return *letter;
    }
    const int origin = column.kind == Column::Kind::cell ? rules_.format.origin : 0;
    const auto [low, high] = input_.span_of(column, part);
    const std::optional<int> value = scanner_.try_number(low + origin, high + origin);
    if (!value) scanner_.expected(say::whole_number(describe_it(), low + origin, high + origin));
    return *value - origin;
  }

  template <typename Describe>
  void end_line(Describe describe_last) {
    scanner_.skip_spaces();
    if (!scanner_.at_line_end() && scanner_.peek() != '`')
      scanner_.expected(say::end_of_line_after(describe_last()));
    scanner_.skip_blank();
  }

  /// "the row of knight 2", "h of knight 2" or "N".
  Message describe(Slot slot, int part) const {
    const Message owner = owner_of(rules_, slot);
    if (slot.column->kind == Column::Kind::cell)
      return say::part_of(part == 0 ? say::the_row : say::the_column, owner);
    const bool is_part =
        rules_.format.sections[slot.section].is_list() && !slot.column->name.empty();
    return is_part ? say::part_of(slot.column->name, owner) : owner;
  }

  const InputRules& rules_;
  Scanner& scanner_;
  Record input_;
  std::vector<std::vector<Position>> starts_;  // Of each row of each section.
};

}  // namespace

Record InputRules::read(Scanner& scanner) const { return RecordReader(*this, scanner).read(); }

bool InputRules::allow(const Record& input) const {
  for (std::size_t at = 0; at < input.tables.size(); ++at) {
    if (!is_within_limits(input, format.sections[at], input.tables[at])) return false;
  }
  return !find_fault(*this, input);
}

}  // namespace gridstep
