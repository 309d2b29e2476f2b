// Reads a format from its text.
#include "kit/format.hpp"

#include <algorithm>
#include <map>
#include <span>

#include "core/messages.hpp"
#include "core/scanner.hpp"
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
      : format_(format),
        line_(line),
        words_(format_words(line)),
        number_(number),
        has_grid_(has_grid) {}

  void read() {
    if (words_.empty()) return;
    if (take("turns")) return read_turns();
    if (take("sides")) return read_sides();
    if (format_.sections.empty() && !format_.tests && take("tests")) return read_tests();
    if (take("where")) return read_condition(section_above("where"));
    if (take("if")) return read_alternative(section_above("if"));
    Section& section = format_.sections.emplace_back();
    if (peek().ends_with(':')) read_shape(section);
    read_columns(section);
    if (section.shape == Section::Shape::letters && section.columns[0].kind != Column::Kind::letter)
      refuse(say::some_letters, words_.back());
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
    const bool is_within = std::less_equal()(line_.data(), found.data()) &&
                           std::less()(found.data(), line_.data() + line_.size());
    throw ParseError({number_, 1 + (is_within ? found.data() - line_.data() : std::ssize(line_))},
                     say::expected_found(wanted, shown));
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

  void require_end() const {
    if (!peek().empty()) refuse(say::end_of_line, peek());
  }

  Section& section_above(std::string_view keyword) {
    if (format_.sections.empty()) refuse(say::a_new_name, keyword);
    return format_.sections.back();
  }

  void read_tests() {
    format_.tests = range(next());
    require_end();
  }

  void read_columns(Section& section) {
    for (bool more = true; more; more = take(",")) read_column(section);
    if (!peek().empty()) refuse(say::a_condition, peek());
  }

  /// "if push: x 1..9" gives more columns to the lines that start with that choice.
  void read_alternative(Section& section) {
    const std::string_view label = next();
    const std::vector<std::string>& choices = section.columns[0].choices;
    const auto found = std::ranges::find(choices, label.substr(0, label.size() - 1));
    if (found == choices.end() || !label.ends_with(':') || section.shape != Section::Shape::lines)
      refuse(say::a_choice_above, label);
    const int choice = static_cast<int>(found - choices.begin());
    const std::size_t first = section.columns.size();
    read_columns(section);
    for (Column& column : std::span(section.columns).subspan(first)) column.only_after = choice;
  }

  void read_condition(Section& section) {
    const bool is_grid = section.shape == Section::Shape::grid;
    Condition condition = is_grid ? grid_condition(section.columns[0]) : list_condition(section);
    require_end();
    condition.text = std::string(words_[1].data(), words_.back().data() + words_.back().size());
    section.conditions.push_back(std::move(condition));
    std::ranges::stable_sort(section.conditions, {}, &Condition::kind);
  }

  Condition grid_condition(const Column& column) {
    using enum Condition::Kind;
    static const std::map<std::string_view, Condition::Kind> kinds{
        {"one", one}, {"border", border}, {"ends", ends}, {"diagonal", diagonal}};
    if (take("symmetric")) return {symmetric};
    if (!kinds.contains(peek())) refuse(say::a_grid_condition, peek());
    const Condition::Kind kind = kinds.at(next());
    return {.kind = kind, .value = cell_value(column, next())};
  }

  int cell_value(const Column& column, std::string_view word) const {
    const auto choice = std::ranges::find(column.choices, word);
    if (choice != column.choices.end()) return static_cast<int>(choice - column.choices.begin());
    if (word.size() == 3 && word[0] == '"' && column.letters.find(word[1]) != std::string::npos)
      return word[1];
    const std::optional<int> number = whole_number_in(word);
    if (column.kind != Column::Kind::number || !number) refuse(say::a_cell_value, word);
    return *number;
  }

  Condition list_condition(const Section& section) {
    using enum Condition::Kind;
    static const std::map<std::string_view, Condition::Kind> kinds{
        {"distinct", distinct}, {"sorted", sorted}, {"simple", simple}, {"connected", connected}};
    static const std::map<std::string_view, Condition::Kind> signs{
        {"!=", differ}, {"<", less}, {"<=", at_most}};
    if (!kinds.contains(peek())) {
      const int first = column_named(section, next(), true);
      if (!signs.contains(peek())) refuse(say::a_list_condition, peek());
      const Condition::Kind kind = signs.at(next());
      return {.kind = kind, .columns = {first, column_named(section, next(), true)}};
    }
    Condition condition{kinds.at(next())};
    const std::size_t least = condition.kind <= simple ? 2 : 1;
    while (condition.columns.size() < least || (condition.kind == distinct && !peek().empty()))
      condition.columns.push_back(column_named(section, next(), condition.kind != distinct));
    return condition;
  }

  /// The last of that name, since each "if" may use it again.
  int column_named(const Section& section, std::string_view name, bool must_be_number) const {
    for (int at = static_cast<int>(section.columns.size()) - 1; at >= 0 && !name.empty(); --at) {
      const Column& column = section.columns[at];
      if (column.name == name && (!must_be_number || column.kind == Column::Kind::number))
        return at;
    }
    refuse(say::a_value_above, name);
  }

  void read_turns() {
    const std::string_view name = next();
    format_.turn_count = format_.find_value(name);
    if (!format_.turn_count) format_.turn_list = earlier_list(name);
    format_.turns_go_backwards = take("backwards");
    require_end();
  }

  Place earlier_number(std::string_view name) const {
    const std::optional<Place> number = format_.find_value(name);
    if (!number) refuse(say::an_earlier_number, name);
    return *number;
  }

  void read_sides() {
    format_.board = {earlier_number(next()), earlier_number(next())};
    require_end();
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
    section.count =
        section.shape == Section::Shape::letters && count.find("..") != std::string_view::npos
            ? range(count)
            : Range{formula(count), formula(count)};
    if (!take("of")) refuse("\"of\"", peek());
  }

  void read_column(Section& section) {
    Column column{.offset = section.columns.empty() ? 0 : section.width()};
    // In a list a column needs no name if it is the only one of its kind.
    const bool is_named = !peek().empty() && peek() != "cell" && peek() != "id" &&
                          peek() != "word" && peek()[0] != '"' &&
                          peek().find("..") == std::string_view::npos && !is_choice(peek());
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
    } else if (take("word")) {
      read_word(column);
    } else if (peek().starts_with('"')) {
      column.kind = Column::Kind::letter;
      column.letters = letters();
    } else if (is_choice(peek())) {
      read_choice(column);
    } else {
      column.ranges = {range(next())};
    }
    section.columns.push_back(std::move(column));
  }

  static bool is_choice(std::string_view word) { return word.find('|') != std::string_view::npos; }

  std::string letters() {
    const std::string_view word = next();
    const auto is_plain = [](char letter) { return letter > ' ' && letter <= '~'; };
    if (word.size() < 3 || !word.starts_with('"') || !word.ends_with('"') ||
        !std::ranges::all_of(word, is_plain))
      refuse(say::some_letters, word);
    return std::string(word.substr(1, word.size() - 2));
  }

  void read_choice(Column& column) {
    const std::string_view word = next();
    column.kind = Column::Kind::choice;
    for (const std::string_view choice : split(word, '|')) {
      if (choice.empty() || printable_line(choice) != choice) refuse(say::some_choices, word);
      column.choices.emplace_back(choice);
    }
    column.ranges = {{formula("0"), formula(std::to_string(column.choices.size() - 1))}};
  }

  void read_word(Column& column) {
    constexpr int longest_word = 1000;
    const std::string_view lengths = next();
    column.kind = Column::Kind::word;
    column.ranges = {range(lengths)};
    column.longest = whole_number_in(column.ranges[0].high.text).value_or(0);
    const int shortest = whole_number_in(column.ranges[0].low.text).value_or(0);
    if (shortest < 1 || shortest > column.longest || column.longest > longest_word)
      refuse(say::word_lengths(longest_word), lengths);
    column.letters = letters();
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
    const std::string_view low = word.substr(0, dots);
    const std::string_view high = word.substr(dots + 2);
    if (whole_number_in(high) && whole_number_in(low) > whole_number_in(high))
      refuse(say::a_range, word);
    return {formula(low), formula(high)};
  }

  Formula formula(std::string_view word) const {
    Formula made{std::string(word), {}};
    if (word.starts_with("min(") && word.ends_with(')')) word = word.substr(4, word.size() - 5);
    for (const std::string_view part : split(word, ',')) made.sums.push_back(sum(part));
    if (made.sums.empty() || std::ranges::any_of(made.sums, &Formula::Sum::empty))
      refuse(say::an_earlier_number, word);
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
    if (factor.empty() || !is_digit(factor[0]))
      return product.numbers.push_back(earlier_number(factor));
    const std::optional<int> value = whole_number_in(factor);
    if (!value || __builtin_mul_overflow(product.factor, *value, &product.factor))
      refuse(say::a_number_that_fits, factor);
  }

  Format& format_;
  std::string_view line_;
  std::vector<std::string_view> words_;
  std::size_t at_ = 0;
  int number_;
  bool has_grid_;  // Anywhere in the format.
};

bool is_grid_line(std::string_view line) {
  const std::vector<std::string_view> words = format_words(line);
  return words.size() > 1 && words[0].ends_with(':') && words[1] == "grid";
}

}  // namespace

Format::Format(std::string_view text) {
  int number = 0;
  const std::vector<std::string_view> lines = split_lines(text);
  const bool has_grid = std::ranges::any_of(lines, is_grid_line);
  for (const std::string_view line : lines) FormatLine(*this, line, ++number, has_grid).read();
  if (sections.empty())
    throw ParseError({}, say::expected_found(say::a_new_name, say::end_of_input));
}

}  // namespace gridstep
