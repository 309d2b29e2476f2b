// Guesses what the columns of a line mean: sizes, cells, edges, stretches or plain values.
#pragma once

#include <functional>
#include <set>

#include "own/messages.hpp"
#include "own/values.hpp"

namespace gridstep::guess {

/// The lines of a list that have one kind, or the single lines of all tests.
struct Rows {
  std::vector<std::pair<const Test*, Line>> all;
  bool are_of_tail = false;

  std::size_t width() const { return all[0].second.size(); }
  Values column(std::size_t at) const {
    Values values;
    for (const auto& [test, line] : all) values.push_back({test, line[at]});
    return values;
  }
  /// Whether the numbers in column `at` and the next pass `test` in every row.
  bool all_pairs(std::size_t at, const std::function<bool(const Test*, int, int)>& test) const {
    return std::ranges::all_of(all, [&](const auto& row) {
      return test(row.first, number_in(row.second[at]).value_or(0),
                  number_in(row.second[at + 1]).value_or(0));
    });
  }
  bool has_distinct_pairs(std::size_t at, bool in_either_order) const {
    std::set<std::tuple<const Test*, int, int>> seen;
    return all_pairs(at, [&](const Test* test, int a, int b) {
      return (in_either_order && a > b ? seen.emplace(test, b, a) : seen.emplace(test, a, b))
          .second;
    });
  }
};

/// One line of the format, with the lines that belong below it.
struct Described {
  std::vector<std::string> columns;
  std::vector<Remark> remarks;
  const Phrase* comment = nullptr;
  std::string_view name = "rows";

  bool is_about_cells() const { return comment == &say::guess_cell; }
};

/// What one line has shown, and the others must agree with.
struct Guesses {
  std::set<int> vertices;  ///< The words that count the vertices of a graph.
  std::set<int> sides;     ///< Those that give the size of a board which no grid shows.
  int likeliest_origin = 1;
  std::optional<int> cell_origin;  ///< Whether cells count from 0 or from 1.
};

std::string text_of(Count count);
/// That part of every test.
std::vector<Lines> lines_of(const Layout& layout, std::size_t part);
/// How many of the parts before `end` the word counts.
int uses_of(const Layout& layout, int word,
            std::size_t end = std::numeric_limits<std::size_t>::max());

/// Describes the columns of `rows`, which belong to that part, from the column `first` on.
Described describe_columns(const Layout& layout, std::size_t part, const Rows& rows,
                           std::size_t first, Guesses& guesses);

}  // namespace gridstep::guess
