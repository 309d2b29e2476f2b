// The shape and the limits of a problem's input. It is read from text at run time, and
// docs/format.md describes that text.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace gridstep {

/// A number, a letter or the index of a choice. A fraction is held without its point.
using Value = std::int64_t;
inline constexpr Value largest_value = std::numeric_limits<Value>::max();

/// 150 for "1.5" with two decimals. Nothing if `word` has more, or is no number that a Value holds.
std::optional<Value> value_in(std::string_view word, int decimals = 0);
std::string number_text(Value value, int decimals);
/// How many digits follow the point.
int decimals_of(std::string_view number);

/// Where a single value lies in a Record.
struct Place {
  int section = 0;
  int offset = 0;

  friend bool operator==(const Place&, const Place&) = default;
};

/// A limit or a count, such as 5, N*N-1 or min(30,N): the least of some sums of products.
struct Formula {
  struct Product {
    Value factor = 1;
    std::vector<Place> numbers;
  };
  using Sum = std::vector<Product>;

  std::string text;
  std::vector<Sum> sums;

  /// The number that it names, if it is only a name.
  std::optional<Place> name() const;
  /// The first number that it depends on.
  std::optional<Place> first_number() const;
};

struct Range {
  Formula low;
  Formula high;
};

/// One value of a line, or the two of a cell.
struct Column {
  enum class Kind {
    number,
    letter,
    cell,
    id,         ///< The lines of its list have the numbers from 1 up, in any order.
    reference,  ///< The number of a line of another list.
    choice,     ///< One of some words. Its value is which, from 0.
    word,       ///< Some letters. A value for each, and zeros after the last.
    length,     ///< How many entries of a tail follow on its line.
    owner,      ///< Of a tail's entry: the line that it stands on, from 0. The text lacks it.
  };

  std::string name;
  Kind kind = Kind::number;
  int offset = 0;  ///< In its line of a Record.
  std::vector<Range>
      ranges;  ///< One for each of its values, or for a word's length. A letter has none.
  std::string letters;
  std::vector<std::string> choices;
  int longest = 0;   ///< Of a word.
  int decimals = 0;  ///< Of a number.
  /// Only the lines that start with this choice have it.
  std::optional<int> only_after;
  int list = 0;              ///< The section that a reference leads to.
  bool is_on_empty = false;  ///< The first grid is blank at this cell.
  bool is_distinct = false;  ///< No other line of its list has this cell.
  bool is_apart = false;     ///< Nothing else in the input has this cell.

  bool has_space() const { return letters.find(' ') != std::string::npos; }
  int width() const { return kind == Kind::cell ? 2 : std::max(1, longest); }
  bool is_in(const Value* line) const { return !only_after || *only_after == line[0]; }
};

/// A "where" line.
struct Condition {
  /// In the order in which a random input is made to meet them.
  enum class Kind {
    connected,
    simple,
    distinct,
    differ,
    less,
    at_most,
    sorted,
    symmetric,
    diagonal,
    border,
    ends,
    one
  };

  Kind kind;
  std::string text;
  std::vector<int> columns;  ///< Of a list or a single line.
  Value value = 0;           ///< Of a grid's cells.
};

/// One line of a format, which stands for one or more of the input.
struct Section {
  enum class Shape {
    single,  ///< One line.
    grid,
    lines,    ///< A list, with a line for each entry.
    items,    ///< A list on one line.
    letters,  ///< A word.
    tail,     ///< A list at the end of each line of the section before it.
  };

  std::string name;
  Shape shape = Shape::single;
  /// Of rows or entries, and for a tail, of those on one line. Its ends differ where no earlier
  /// line states it.
  Range count;
  Formula cols;  ///< Of a grid.
  std::vector<Column> columns;
  std::vector<Condition> conditions;
  std::string end_mark;              ///< What follows the last entry, if anything.
  std::optional<int> length_offset;  ///< Of a tail: where its line states its length.
  bool is_triangle = false;          ///< A grid whose text has only the cells up to the diagonal.
  bool follows_blank = false;        ///< A blank line stands before it.

  bool has_stated_count() const { return count.low.text == count.high.text; }
  /// The number that says how many rows or entries it has.
  std::optional<Place> counter() const {
    return has_stated_count() && shape != Shape::tail ? count.high.name() : std::nullopt;
  }
  bool is_list() const { return shape != Shape::single && shape != Shape::grid; }
  int width() const { return columns.back().offset + columns.back().width(); }
};

struct Format {
  /// Throws ParseError.
  explicit Format(std::string_view text);

  /// If given, an input has so many tests, and each has all the sections.
  std::optional<Range> tests;
  /// If given, no count comes before the tests. This line ends them, or the file if it is empty.
  std::optional<std::string> end_of_tests;
  bool has_blank_between_tests = false;
  std::vector<Section> sections;
  /// What counts the turns: a number, or the length of a list. A game may have neither.
  std::optional<Place> turn_count;
  std::optional<int> turn_list;
  bool turns_go_backwards = false;  ///< The first turn uses the last entry of the list.
  /// The rows and columns of a board that no grid or cell of the input shows.
  std::optional<std::array<Place, 2>> board;
  int origin = 1;  ///< The number of the first row and column.

  std::optional<int> find_section(std::string_view name) const;
  /// A value that stands on a single line.
  std::optional<Place> find_value(std::string_view name) const;
  /// The section that goes on with the lines of this one.
  std::optional<int> tail_of(int section) const;
  std::vector<int> grids() const;
  std::optional<int> first_grid() const;
  bool has_turns() const { return turn_count || turn_list; }
  /// Whether `number` says how long a list is.
  bool is_count(Place number) const;
  /// Whether `number` says how many rows or columns the board has.
  bool gives_rows(Place number) const;
  bool gives_cols(Place number) const;
  bool is_side(Place number) const { return gives_rows(number) || gives_cols(number); }
  /// Whether the values of a list run up to `number`, as the ends of edges do.
  bool bounds_a_list(Place number) const;
  /// A side, a count, such a bound, or the number of turns.
  bool is_size(Place number) const {
    return is_side(number) || is_count(number) || bounds_a_list(number) || turn_count == number;
  }
};

}  // namespace gridstep
