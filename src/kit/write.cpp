// From a Record to its text, in the judge's layout.
#include "kit/record.hpp"

namespace gridstep {
namespace {

class RecordWriter {
 public:
  explicit RecordWriter(const Record& input) : input_(input), format_(input.format()) {}

  std::string text() {
    for (int index = 0; index < std::ssize(format_.sections); ++index) {
      const Section& section = format_.sections[index];
      if (section.follows_blank) end_line();
      switch (section.shape) {
        case Section::Shape::single:
        case Section::Shape::lines: add_lines(index); break;
        case Section::Shape::grid: add_grid(section, input_.tables[index]); break;
        case Section::Shape::items:
        case Section::Shape::letters: add_items(section, input_.tables[index]); break;
        case Section::Shape::tail: break;  // It has come with its lines.
      }
    }
    return std::move(text_);
  }

 private:
  void end_line() { text_ += '\n'; }

  void start_word() {
    if (!text_.empty() && text_.back() != '\n') text_ += ' ';
  }

  void add_value(const Column& column, const Value* value) {
    switch (column.kind) {
      case Column::Kind::letter:
      case Column::Kind::word:
        for (int at = 0; at < column.width() && value[at] != 0; ++at)
          text_ += static_cast<char>(value[at]);
        return;
      case Column::Kind::choice: text_ += column.choices.at(*value); return;
      case Column::Kind::cell:
        text_ += std::to_string(value[0] + format_.origin) + ' ' +
                 std::to_string(value[1] + format_.origin);
        return;
      default: text_ += number_text(*value, column.decimals);
    }
  }

  void add_entry(const Section& section, const Value* values) {
    const bool is_packed =
        section.columns[0].kind == Column::Kind::letter &&
        (section.shape == Section::Shape::grid || section.shape == Section::Shape::letters);
    for (const Column& column : section.columns) {
      if (!column.is_in(values) || column.kind == Column::Kind::owner) continue;
      if (!is_packed) start_word();
      add_value(column, values + column.offset);
    }
  }

  void add_end_mark(const Section& section) {
    if (section.end_mark.empty()) return;
    start_word();
    text_ += section.end_mark;
    if (section.shape == Section::Shape::lines) end_line();
  }

  void add_lines(int index) {
    const std::optional<int> tail = format_.tail_of(index);
    int entry = 0;
    for (int row = 0; row < input_.tables[index].rows(); ++row) {
      add_entry(format_.sections[index], &input_.tables[index].at(row, 0));
      if (tail) {
        const Table& entries = input_.tables[*tail];
        for (; entry < entries.rows() && entries.at(entry, 0) == row; ++entry)
          add_entry(format_.sections[*tail], &entries.at(entry, 0));
        add_end_mark(format_.sections[*tail]);
      }
      end_line();
    }
    add_end_mark(format_.sections[index]);
  }

  void add_items(const Section& section, const Table& table) {
    for (int row = 0; row < table.rows(); ++row) add_entry(section, &table.at(row, 0));
    add_end_mark(section);
    end_line();
  }

  void add_grid(const Section& section, const Table& table) {
    for (int row = 0; row < table.rows(); ++row) {
      for (int col = 0; col < (section.is_triangle ? row + 1 : table.width); ++col)
        add_entry(section, &table.at(row, col));
      end_line();
    }
  }

  const Record& input_;
  const Format& format_;
  std::string text_;
};

}  // namespace

std::string Record::text() const { return RecordWriter(*this).text(); }

std::string text_of_tests(const std::vector<Record>& tests) {
  const Format& format = tests.front().format();
  const std::string mark = format.end_of_tests.value_or("");
  std::string text =
      format.tests && !format.end_of_tests ? std::to_string(tests.size()) + "\n" : "";
  for (const Record& test : tests) {
    text += test.text();
    if (format.has_blank_between_tests && (&test != &tests.back() || !mark.empty())) text += '\n';
  }
  return mark.empty() ? text : text + mark + "\n";
}

}  // namespace gridstep
