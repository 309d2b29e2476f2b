#include "own/values.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <functional>
#include <map>
#include <set>

#include "core/unicode.hpp"

namespace gridstep::guess {
namespace {

/// Nothing unless all are numbers. Fractions that are all whole, such as 3.0, are rather choices.
std::optional<std::string> range_of_fractions(const Values& values) {
  if (!std::ranges::all_of(values, is_numeric, &Seen::word)) return std::nullopt;
  int decimals = 0;
  for (const Seen& seen : values) decimals = std::max(decimals, decimals_of(seen.word));
  const Value one = value_in("1", decimals).value_or(1);
  std::vector<Value> numbers{one};
  for (const Seen& seen : values) numbers.push_back(value_in(seen.word, decimals).value_or(one));
  if (std::ranges::all_of(numbers, [one](Value number) { return number % one == 0; }))
    return choices_of(values);
  const auto [least, most] = std::ranges::minmax(numbers);
  return number_text(least, decimals) + ".." + number_text(most, decimals);
}

/// Each once. The commonest comes first, unless there is a usual sign for an empty cell.
std::vector<std::string_view> blank_first(const std::vector<std::string_view>& all) {
  std::map<std::string_view, int> counts;
  for (const std::string_view one : all) ++counts[one];
  std::vector<std::string_view> distinct;
  for (const auto& [one, count] : counts) distinct.push_back(one);
  const auto rank = [&counts](std::string_view one) {
    return std::tuple(one == ".", one == "0", counts[one]);
  };
  const auto blank = std::ranges::max_element(distinct, {}, rank);
  if (blank != distinct.end()) std::rotate(distinct.begin(), blank, blank + 1);
  return distinct;
}

class GridReader {
 public:
  GridReader(const std::vector<Lines>& grids, bool is_packed)
      : grids_(grids), is_packed_(is_packed) {
    every_cell([this](Lines grid, std::size_t row, std::size_t col) {
      cells_.push_back({nullptr, cell_of(grid, is_packed_, row, col)});
      return true;
    });
    std::vector<std::string_view> words;
    for (const Seen& cell : cells_) words.push_back(cell.word);
    signs_ = blank_first(words);
  }

  GridGuess guess() const {
    const std::optional<std::vector<Value>> numbers =
        is_packed_ ? std::nullopt : numbers_in(cells_);
    GridGuess made{is_packed_ ? letters_of(cells_) : choices_of(cells_), signs_[0], {}};
    if (numbers && !are_codes(*numbers)) {
      made.kind = kind_of(cells_);
      made.blank = std::ranges::min(*numbers) <= 0 ? "0" : "";
    }
    if (signs_.size() <= most_signs) add_about_signs(made);
    const auto is_mirrored = [this](Lines grid, std::size_t one, std::size_t other) {
      return grid.size() == width_of(grid) &&
             cell_of(grid, is_packed_, one, other) == cell_of(grid, is_packed_, other, one);
    };
    // A table of distances has zeros on its diagonal, and a board seldom has by chance.
    const bool is_table =
        !is_packed_ && holds_at("0", [](Lines grid, std::size_t row, std::size_t col) {
          return row == col || grid.size() != grid[0].size();
        });
    const bool has_weights = signs_.size() > 3;
    if (is_table)
      made.remarks.push_back({"where diagonal 0", has_weights || every_cell(is_mirrored)});
    if (every_cell(is_mirrored)) made.remarks.push_back({"where symmetric", is_table});
    return made;
  }

 private:
  using CellTest = std::function<bool(Lines grid, std::size_t row, std::size_t col)>;
  static constexpr std::size_t most_signs = 7;

  std::size_t width_of(Lines grid) const { return is_packed_ ? grid[0][0].size() : grid[0].size(); }

  bool every_cell(const CellTest& test) const {
    for (const Lines grid : grids_) {
      for (std::size_t at = 0; !grid.empty() && at < grid.size() * width_of(grid); ++at) {
        if (!test(grid, at / width_of(grid), at % width_of(grid))) return false;
      }
    }
    return true;
  }

  bool holds_at(std::string_view sign, const CellTest& is_meant) const {
    return every_cell([&](Lines grid, std::size_t row, std::size_t col) {
      return !is_meant(grid, row, col) || cell_of(grid, is_packed_, row, col) == sign;
    });
  }

  /// A few numbers with gaps between them, such as 0, 1 and 9, stand for things.
  bool are_codes(const std::vector<Value>& numbers) const {
    const auto [least, most] = std::ranges::minmax(numbers);
    return (signs_.size() <= 4 && numbers.size() >= 4 * signs_.size() &&
            Span{least, most}.width() >= std::ssize(signs_)) ||
           std::ranges::any_of(signs_, std::bind_front(&GridReader::stands_apart, this));
  }

  /// The one 9 on a board whose other cells run from 0 to 4 is a piece.
  bool stands_apart(std::string_view sign) const {
    std::set<int> others;
    for (const std::string_view other : signs_) {
      if (other != sign) others.insert(number_in(other).value_or(-1));
    }
    constexpr int least_gap = 3;
    return signs_.size() <= most_signs && others.size() > 1 && *others.begin() == 0 &&
           *others.rbegin() < std::ssize(others) + 1 &&
           number_in(sign) >= *others.rbegin() + least_gap && is_once_in_each(sign);
  }

  bool is_once_in_each(std::string_view sign) const {
    std::map<const Line*, int> counts;
    every_cell([&](Lines grid, std::size_t row, std::size_t col) {
      counts[grid.data()] += cell_of(grid, is_packed_, row, col) == sign ? 1 : 0;
      return true;
    });
    return std::ranges::all_of(counts, [](const auto& count) { return count.second == 1; });
  }

  void add_about_signs(GridGuess& made) const {
    const auto is_border = [this](Lines grid, std::size_t row, std::size_t col) {
      return row == 0 || col == 0 || row + 1 == grid.size() || col + 1 == width_of(grid);
    };
    const auto is_end = [this](Lines grid, std::size_t row, std::size_t col) {
      return row + col == 0 || row + col + 2 == grid.size() + width_of(grid);
    };
    const bool is_sparse = cells_.size() >= 3 * signs_.size() * grids_.size() && signs_.size() > 2;
    for (const std::string_view sign : signs_) {
      const std::string value = is_packed_ ? fmt::format("\"{}\"", sign) : std::string(sign);
      const bool is_a_letter =
          !number_in(sign) && signs_.size() > 2 && (sign == "@" || is_letter(sign[0])) &&
          !std::ranges::all_of(signs_, [](std::string_view one) { return one[0] >= 'a'; });
      if (sign != made.blank && is_once_in_each(sign))
        made.remarks.push_back({"where one " + value, is_a_letter ||
                                                          (is_sparse && number_in(sign)) ||
                                                          stands_apart(sign)});
      if (holds_at(sign, is_border)) {
        made.remarks.push_back({"where border " + value, signs_.size() > 1});
      } else if (holds_at(sign, is_end)) {
        made.remarks.push_back({"where ends " + value, signs_.size() == 2});
      }
    }
  }

  const std::vector<Lines>& grids_;
  bool is_packed_;
  Values cells_;
  std::vector<std::string_view> signs_;
};

}  // namespace

bool have_structure(const Values& values) {
  const auto has = [&values](std::string_view any_of) {
    return std::ranges::any_of(values, [=](const Seen& seen) {
      return seen.word.size() > 1 && !is_numeric(seen.word) &&
             seen.word.find_first_of(any_of) != std::string_view::npos;
    });
  };
  return has("0123456789") && has("+-*/:,.=[]()");
}

std::optional<std::vector<Value>> numbers_in(const Values& values) {
  std::vector<Value> numbers;
  for (const Seen& seen : values) {
    const std::optional<Value> number = value_in(seen.word);
    if (!number || !is_numeric(seen.word)) return std::nullopt;
    numbers.push_back(*number);
  }
  return numbers;
}

std::string kind_of(const Values& values, Value least, Value most) {
  if (const auto numbers = numbers_in(values))
    return fmt::format("{}..{}", std::min(least, std::ranges::min(*numbers)),
                       std::max(most, std::ranges::max(*numbers)));
  if (const std::optional<std::string> range = range_of_fractions(values)) return *range;
  // Numbers among words, or words with a structure, are only safe as they stand.
  if (have_structure(values) ||
      (std::ranges::any_of(values, is_numeric, &Seen::word) &&
       std::ranges::any_of(values, [](const Seen& seen) { return is_letter(seen.word[0]); })))
    return choices_of(values);
  const auto length = [](const Seen& seen) { return seen.word.size(); };
  const auto [shortest, longest] = std::ranges::minmax(values, {}, length);
  if (length(longest) == 1) return letters_of(values);
  const bool is_fixed = length(shortest) == length(longest) && values.size() > 4;
  return fmt::format("word {}..{} {}", is_fixed ? length(longest) : 1, length(longest),
                     letters_of(values));
}

std::string letters_of(const Values& values) {
  std::vector<std::string_view> letters;
  for (const Seen& seen : values) {
    for (const char& letter : seen.word) letters.emplace_back(&letter, 1);
  }
  return fmt::format("\"{}\"", fmt::join(blank_first(letters), ""));
}

std::string choices_of(const Values& values) {
  std::vector<std::string_view> words;
  for (const Seen& seen : values) words.push_back(seen.word);
  words = blank_first(words);
  return fmt::format("{}{}", fmt::join(words, "|"), words.size() == 1 ? "|" : "");
}

GridGuess guess_grid(const std::vector<Lines>& grids, bool is_packed) {
  return GridReader(grids, is_packed).guess();
}

std::string_view cell_of(Lines grid, bool is_packed, std::size_t row, std::size_t col) {
  return is_packed ? grid[row][0].substr(col, 1) : grid[row][col];
}

}  // namespace gridstep::guess
