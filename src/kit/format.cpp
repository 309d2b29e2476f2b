#include "kit/format.hpp"

#include <algorithm>
#include <charconv>

#include "core/messages.hpp"
#include "core/unicode.hpp"
#include "kit/messages.hpp"

namespace gridstep {
namespace {

/// Words, and the commas between columns. A comma in brackets or quotes is part of its word.
std::vector<std::string_view> format_words(std::string_view line) {
  std::vector<std::string_view> words;
  while (!(line = without_leading_spaces(line)).empty() && line[0] != '#') {
    std::size_t end = std::max<std::size_t>(1, line.find_first_of(" \t\r,(\""));
    if (line[0] == '"') end = std::min(line.find('"', 1), line.size() - 1) + 1;
    if (end < line.size() && line[end] == '(') end = line.find_first_of(" \t\r,", line.find(')'));
    words.push_back(line.substr(0, end));
    line.remove_prefix(words.back().size());
  }
  std::erase(words, "\r");
  return words;
}

/// Adds one line of the text to a format.
class FormatLine {
 public:
  FormatLine(Format& format, std::string_view line, int number, bool has_grid)
      : format_(format), words_(format_words(line)), number_(number), has_grid_(has_grid) {}

  void read() {
    if (words_.empty()) return;
    if (take("turns")) return read_turns();
    if (take("sides")) return read_sides();
    Section& section = format_.sections.emplace_back();
    if (peek().ends_with(':')) read_shape(section);
    for (bool more = true; more; more = take(",")) read_column(section);
    if (!peek().empty()) refuse(say::a_condition, peek());
    const bool holds_one_value =
        section.shape == Section::Shape::grid || section.shape == Section::Shape::letters;
    if (holds_one_value && section.width() > 1) refuse(say::one_value, words_.back());
  }

 private:
  std::string_view peek() const { return at_ < words_.size() ? words_[at_] : ""; }
  std::string_view next() { return at_ < words_.size() ? words_[at_++] : ""; }

  bool take(std::string_view word) {
    const bool is_there = peek() == word;
    at_ += is_there ? 1 : 0;
    return is_there;
  }

  [[noreturn]] void refuse(const Message& wanted, std::string_view found) const {
    const Message shown =
        found.empty() ? say::end_of_line : Message("\"" + printable_line(found) + "\"");
    throw Failure(say::bad_format(number_, say::expected_found(wanted, shown)));
  }

  std::string new_name(std::string_view name) const {
    if (name.empty() || !is_letter(name[0]) || format_.find_section(name) ||
        format_.find_value(name))
      refuse(say::a_new_name, name);
    return std::string(name);
  }

  int earlier_list(std::string_view name) const {
    const std::optional<int> list = format_.find_section(name);
    if (!list || !format_.sections[*list].is_list()) refuse(say::an_earlier_list, name);
    return *list;
  }

  void read_turns() {
    const std::string_view name = next();
    format_.turn_count = format_.find_value(name);
    if (!format_.turn_count) format_.turn_list = earlier_list(name);
    format_.turns_go_backwards = take("backwards");
    if (!peek().empty()) refuse(say::end_of_line, peek());
  }

  Place earlier_number(std::string_view name) const {
    const std::optional<Place> number = format_.find_value(name);
    if (!number) refuse(say::an_earlier_number, name);
    return *number;
  }

  void read_sides() {
    format_.board = {earlier_number(next()), earlier_number(next())};
    if (!peek().empty()) refuse(say::end_of_line, peek());
  }

  void read_shape(Section& section) {
    const std::string_view label = next();
    section.name = new_name(label.substr(0, label.size() - 1));
    const bool is_grid = take("grid");
    const std::string_view count = next();
    if (is_grid) {
      section.shape = Section::Shape::grid;
      section.cols = formula(next());
    } else if (take("lines")) {
      section.shape = Section::Shape::lines;
    } else if (take("items")) {
      section.shape = Section::Shape::items;
    } else if (take("letters")) {
      section.shape = Section::Shape::letters;
    } else {
      refuse(say::a_shape, peek());
    }
    section.count = section.shape == Section::Shape::letters
                        ? range(count)
                        : Range{formula(count), formula(count)};
    if (!take("of")) refuse("\"of\"", peek());
  }

  void read_column(Section& section) {
    Column column{.offset = section.columns.empty() ? 0 : section.width()};
    // In a list a column needs no name if it is the only one of its kind.
    const bool is_named = !peek().empty() && peek() != "cell" && peek() != "id" &&
                          peek()[0] != '"' && peek().find("..") == std::string_view::npos;
    if (section.shape == Section::Shape::single) {
      column.name = new_name(next());
    } else if (is_named) {
      column.name = next();
    }
    if (take("cell")) {
      read_cell(column);
    } else if (section.is_list() && take("id")) {
      column.kind = Column::Kind::id;
      column.ranges = {{formula("1"), section.count.high}};
    } else if (section.is_list() && take("in")) {
      column.kind = Column::Kind::reference;
      column.list = earlier_list(next());
      column.ranges = {{formula("1"), format_.sections[column.list].count.high}};
    } else if (peek().size() > 2 && peek().starts_with('"') && peek().ends_with('"')) {
      column.kind = Column::Kind::letter;
      column.letters = next().substr(1);
      column.letters.pop_back();
    } else {
      column.ranges = {range(next())};
    }
    section.columns.push_back(std::move(column));
  }

  void read_cell(Column& column) {
    column.kind = Column::Kind::cell;
    column.ranges.push_back(range(next()));
    column.ranges.push_back(range(next()));
    format_.origin = column.ranges[0].low.sums[0][0].factor;
    column.is_on_empty = take("empty");
    column.is_distinct = take("distinct");
    column.is_apart = take("apart");
    if (column.is_on_empty && !has_grid_) refuse(say::a_grid, "empty");
  }

  Range range(std::string_view word) const {
    const std::size_t dots = word.find("..");
    if (dots == std::string_view::npos) refuse(say::a_range, word);
    return {formula(word.substr(0, dots)), formula(word.substr(dots + 2))};
  }

  Formula formula(std::string_view word) const {
    Formula made{std::string(word), {}};
    if (word.starts_with("min(") && word.ends_with(')')) word = word.substr(4, word.size() - 5);
    for (const std::string_view part : split(word, ',')) made.sums.push_back(sum(part));
    if (made.sums.empty() || made.sums[0].empty()) refuse(say::an_earlier_number, word);
    return made;
  }

  Formula::Sum sum(std::string_view text) const {
    Formula::Sum products;
    while (!text.empty()) {
      Formula::Product& product =
          products.emplace_back(Formula::Product{text[0] == '-' ? -1 : 1, {}});
      if (text[0] == '-' || text[0] == '+') text.remove_prefix(1);
      const std::string_view term = text.substr(0, text.find_first_of("+-"));
      if (term.empty()) refuse(say::an_earlier_number, text);
      for (const std::string_view factor : split(term, '*')) multiply(product, factor);
      text.remove_prefix(term.size());
    }
    return products;
  }

  void multiply(Formula::Product& product, std::string_view factor) const {
    int value = 0;
    const auto [end, error] = std::from_chars(factor.begin(), factor.end(), value);
    if (error == std::errc() && end == factor.end()) {
      product.factor *= value;
    } else {
      product.numbers.push_back(earlier_number(factor));
    }
  }

  Format& format_;
  std::vector<std::string_view> words_;
  std::size_t at_ = 0;
  int number_;
  bool has_grid_;  // Anywhere in the format.
};

bool is_grid_line(std::string_view line) {
  const std::vector<std::string_view> words = format_words(line);
  return words.size() > 1 && words[0].ends_with(':') && words[1] == "grid";
}

/// Whether `number` bounds the rows (axis 0) or the columns (axis 1) of a grid or a cell.
bool bounds_axis(const Format& format, Place number, std::size_t axis) {
  if (format.board) return format.board->at(axis) == number;
  return std::ranges::any_of(format.sections, [=](const Section& section) {
    if (section.shape == Section::Shape::grid)
      return (axis == 0 ? section.count.high : section.cols).name() == number;
    return std::ranges::any_of(section.columns, [=](const Column& column) {
      return column.kind == Column::Kind::cell && column.ranges[axis].high.first_number() == number;
    });
  });
}

}  // namespace

std::optional<Place> Formula::name() const {
  const bool is_plain = sums.size() == 1 && sums[0].size() == 1 && sums[0][0].factor == 1 &&
                        sums[0][0].numbers.size() == 1;
  return is_plain ? first_number() : std::nullopt;
}

std::optional<Place> Formula::first_number() const {
  if (sums.empty() || sums[0][0].numbers.empty()) return std::nullopt;
  return sums[0][0].numbers[0];
}

Format::Format(std::string_view text) {
  int number = 0;
  const std::vector<std::string_view> lines = split_lines(text);
  const bool has_grid = std::ranges::any_of(lines, is_grid_line);
  for (const std::string_view line : lines) FormatLine(*this, line, ++number, has_grid).read();
  if (sections.empty())
    throw Failure(say::bad_format(1, say::expected_found(say::a_new_name, say::end_of_input)));
}

std::optional<int> Format::find_section(std::string_view name) const {
  const auto found = std::ranges::find(sections, name, &Section::name);
  if (name.empty() || found == sections.end()) return std::nullopt;
  return static_cast<int>(found - sections.begin());
}

std::optional<Place> Format::find_value(std::string_view name) const {
  for (int at = 0; at < std::ssize(sections); ++at) {
    if (sections[at].shape != Section::Shape::single) continue;
    for (const Column& column : sections[at].columns) {
      if (column.name == name) return Place{at, column.offset};
    }
  }
  return std::nullopt;
}

std::vector<int> Format::grids() const {
  std::vector<int> all;
  for (int index = 0; index < std::ssize(sections); ++index) {
    if (sections[index].shape == Section::Shape::grid) all.push_back(index);
  }
  return all;
}

std::optional<int> Format::first_grid() const {
  const auto found = std::ranges::find(sections, Section::Shape::grid, &Section::shape);
  if (found == sections.end()) return std::nullopt;
  return static_cast<int>(found - sections.begin());
}

bool Format::is_count(Place number) const {
  return std::ranges::any_of(sections, [number](const Section& section) {
    return section.is_list() && section.count.high.name() == number;
  });
}

bool Format::gives_rows(Place number) const { return bounds_axis(*this, number, 0); }
bool Format::gives_cols(Place number) const { return bounds_axis(*this, number, 1); }

}  // namespace gridstep
