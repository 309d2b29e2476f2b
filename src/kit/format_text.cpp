// Reads a format from its text.
#include "kit/format.hpp"

#include <algorithm>
#include <map>
#include <span>
#include <utility>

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

bool runs_to_the_end(const Section& section) {
  return section.shape == Section::Shape::lines && !section.has_stated_count() &&
         section.end_mark.empty();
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
    if (is_end_mark() && take("until")) return read_end_of_list(section_above("until"));
    if (words_.size() > 2 && words_[2] == "items" && take("then")) return read_tail();
    if (words_.size() == 1 && take("blank")) {
      format_.has_blank_between_tests = true;  // Unless a section follows.
      return;
    }
    if (std::ranges::any_of(format_.sections, runs_to_the_end)) refuse(say::an_end_above, peek());
    Section& section = format_.sections.emplace_back();
    section.follows_blank = std::exchange(format_.has_blank_between_tests, false);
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
    if (take("until")) format_.end_of_tests = end_mark();
    require_end();
  }

  /// "until 1..5" is a number of that name.
  bool is_end_mark() const {
    return words_.size() > 1 && words_[1].find("..") == std::string_view::npos;
  }

  /// The rest of the line, without quotes. It is empty for "end", which is that of the file.
  std::string end_mark() {
    if (peek().empty()) refuse(say::an_end_mark, peek());
    if (take("end")) return "";
    std::string mark;
    while (!peek().empty()) mark.append(mark.empty() ? "" : " ").append(next());
    std::erase(mark, '"');
    return mark;
  }

  void read_end_of_list(Section& section) {
    if (section.has_stated_count() || section.shape == Section::Shape::letters)
      refuse(say::a_list_of_any_length, "until");
    section.end_mark = end_mark();
    require_end();
  }

  /// "then K items of x 1..9" goes on with each line above, which has K.
  void read_tail() {
    Section& above = section_above("then");
    if (above.shape != Section::Shape::single && above.shape != Section::Shape::lines)
      refuse(say::lines_above, "then");
    Section tail{.name = (above.name.empty() ? above.columns[0].name : above.name) + " item",
                 .shape = Section::Shape::tail,
                 .columns = {{.kind = Column::Kind::owner}}};
    if (const std::string_view count = next(); count.find("..") == std::string_view::npos) {
      Column& length = above.columns[column_named(above, count, true)];
      length.kind = Column::Kind::length;
      tail.length_offset = length.offset;
      tail.count = length.ranges[0];
    } else {
      tail.count = range(count);
    }
    if (!take("items") || !take("of")) refuse("\"of\"", peek());
    read_columns(format_.sections.emplace_back(std::move(tail)));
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
    if (section.shape == Section::Shape::tail && condition.kind == Condition::Kind::distinct)
      condition.columns.push_back(0);  // It holds within each line.
    condition.text = std::string(words_[1].data(), words_.back().data() + words_.back().size());
    if (is_a_permutation(section, condition))
      section.columns[condition.columns[0]].kind = Column::Kind::id;
    section.conditions.push_back(std::move(condition));
    std::ranges::stable_sort(section.conditions, {}, &Condition::kind);
  }

  /// N distinct values from 1 to N are ids, which stay legal when entries go.
  static bool is_a_permutation(const Section& section, const Condition& condition) {
    if (condition.kind != Condition::Kind::distinct || condition.columns.size() != 1 ||
        !section.is_list() || !section.has_stated_count())
      return false;
    const Column& column = section.columns[condition.columns[0]];
    return column.kind == Column::Kind::number && !column.only_after &&
           column.ranges[0].low.text == "1" &&
           column.ranges[0].high.text == section.count.high.text;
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

  Value cell_value(const Column& column, std::string_view word) const {
    const auto choice = std::ranges::find(column.choices, word);
    if (choice != column.choices.end()) return static_cast<int>(choice - column.choices.begin());
    if (word.size() == 3 && word[0] == '"' && column.letters.find(word[1]) != std::string::npos)
      return word[1];
    const std::optional<Value> number = value_in(word, column.decimals);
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
      if (column.name == name && (!must_be_number || column.kind == Column::Kind::number ||
                                  column.kind == Column::Kind::id))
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
    section.is_triangle = take("triangle");
    const bool is_grid = section.is_triangle || take("grid");
    const std::string_view count = next();
    if (is_grid) {
      section.shape = Section::Shape::grid;
      section.cols = formula(section.is_triangle ? count : next());
    } else if (take("lines")) {
      section.shape = Section::Shape::lines;
    } else if (take("items")) {
      section.shape = Section::Shape::items;
    } else if (take("letters")) {
      section.shape = Section::Shape::letters;
    } else {
      refuse(say::a_shape, peek());
    }
    section.count = !is_grid && count.find("..") != std::string_view::npos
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
    } else if (section.is_list() && section.has_stated_count() && take("id")) {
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
      column.letters = letters(section.shape == Section::Shape::letters);
    } else if (is_choice(peek())) {
      read_choice(column);
    } else {
      read_number(column);
    }
    section.columns.push_back(std::move(column));
  }

  /// A fraction has as many decimals as the longer end of its range.
  void read_number(Column& column) {
    const std::string_view word = next();
    const auto [low, high] = ends_of(word);
    column.decimals = std::max(decimals_of(low), decimals_of(high));
    if (column.decimals == 0) return column.ranges.push_back(range(word));
    const auto constant = [&](std::string_view number) {
      const std::optional<Value> value = value_in(number, column.decimals);
      if (!value) refuse(say::a_number_that_fits, number);
      return Formula{std::string(number), {{{*value, {}}}}};
    };
    column.ranges = {{constant(low), constant(high)}};
    if (value_in(low, column.decimals) > value_in(high, column.decimals))
      refuse(say::a_range, word);
  }

  static bool is_choice(std::string_view word) { return word.find('|') != std::string_view::npos; }

  std::string letters(bool allows_space = false) {
    const std::string_view word = next();
    const auto is_plain = [=](char letter) {
      return letter >= (allows_space ? ' ' : '!') && letter <= '~';
    };
    if (word.size() < 3 || word == R"(" ")" || !word.starts_with('"') || !word.ends_with('"') ||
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
    for (const auto& [low, high] : column.ranges) {
      if (!whole_number_in(high.text) && !high.first_number())
        refuse(say::a_small_board, words_[at_ - 1]);
    }
    format_.origin = static_cast<int>(column.ranges[0].low.sums[0][0].factor);
    column.is_on_empty = take("empty");
    column.is_distinct = take("distinct");
    column.is_apart = take("apart");
    if (column.is_on_empty && !has_grid_) refuse(say::a_grid, "empty");
  }

  std::pair<std::string_view, std::string_view> ends_of(std::string_view range) const {
    const std::size_t dots = range.find("..");
    if (dots == std::string_view::npos) refuse(say::a_range, range);
    return {range.substr(0, dots), range.substr(dots + 2)};
  }

  Range range(std::string_view word) const {
    const auto [low, high] = ends_of(word);
    if (value_in(high) && value_in(low) > value_in(high)) refuse(say::a_range, word);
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
    // Statements write limits as powers, such as 10^18.
    const std::size_t hat = factor.find('^');
    const std::optional<Value> base = value_in(factor.substr(0, hat));
    const Value power =
        hat == std::string_view::npos ? 1 : value_in(factor.substr(hat + 1)).value_or(0);
    if (!base || power < 1 || power > std::numeric_limits<Value>::digits)
      refuse(say::a_number_that_fits, factor);
    for (Value left = power; left > 0; --left) {
      if (__builtin_mul_overflow(product.factor, *base, &product.factor))
        refuse(say::a_number_that_fits, factor);
    }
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
  return words.size() > 1 && words[0].ends_with(':') &&
         (words[1] == "grid" || words[1] == "triangle");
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
