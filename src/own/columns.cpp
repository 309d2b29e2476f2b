// A wrong guess either lets in an input that the judge never gives, or keeps out one that would
// show a bug. The first would blame a right solution, so what all samples show is mostly assumed.
// Where they often show it by chance, it is only offered.
#include "own/columns.hpp"

#include <fmt/format.h>

namespace gridstep::guess {
namespace {

/// The values of one column run from `origin` up, as many as an earlier number says.
struct Bound {
  int word;
  int origin;
};

std::string name_of(int word) {
  constexpr std::string_view letters = "NMKLPQRSTUVWXYZ";
  return word < std::ssize(letters) ? std::string(1, letters[word]) : fmt::format("N{}", word + 1);
}

std::string range_of(Bound bound) {
  return fmt::format("{}..{}", bound.origin, text_of(Count{bound.word, bound.origin - 1}));
}

class ColumnGuesser {
 public:
  ColumnGuesser(const Layout& layout, std::size_t part, Guesses& guesses)
      : layout_(layout), part_(part), guesses_(guesses) {}

  Described describe(const Rows& rows, std::size_t first) {
    const bool is_single = layout_.parts[part_].shape == Part::Shape::single && !rows.are_of_tail;
    Described described;
    for (std::size_t at = first; at < rows.width(); ++at) {
      const int end = words_before() + (is_single ? static_cast<int>(at) : 0);
      const bool is_free = !is_single || uses_of(layout_, end) + uses_of(layout_, end + 1) == 0;
      // The first of three small numbers is more often a command than the start of a pair.
      const bool has_pair = at + 1 < rows.width() && is_free && (at > 0 || !starts_with_flag(rows));
      if (has_pair && (describe_cell(rows, at, end, described) ||
                       (!is_single && at == 0 && describe_point(rows, end, described)) ||
                       (!is_single && describe_pair(rows, at, end, described)))) {
        ++at;
      } else if (is_single) {
        describe_single(rows.column(at), end, described);
      } else {
        describe_column(rows.column(at), std::string(1, static_cast<char>('a' + at - first)), end,
                        described);
      }
    }
    if (!is_single && rows.width() == 2 && described.comment == nullptr && first == 0)
      describe_interval(rows, described);
    if (!is_single && rows.width() == 1) describe_order(rows.column(0), described);
    if (!is_single && rows.width() > 1 && first == 0 && described.columns[0].starts_with("a ") &&
        described.remarks.empty())
      describe_first_column(rows.column(0), described);
    return described;
  }

 private:
  /// How many words the single lines before this part have.
  int words_before() const {
    int words = 0;
    for (const Part& part : std::span(layout_.parts).first(part_))
      words += part.shape == Part::Shape::single ? part.rows.plus : 0;
    return words;
  }

  static bool fits(const Values& values, Bound bound) {
    return std::ranges::all_of(values, [bound](const Seen& seen) {
      const std::optional<int> value = number_in(seen.word);
      const std::optional<int> count = number_in(seen.test->words[bound.word]);
      return value && count && *value >= bound.origin && *value - bound.origin < *count;
    });
  }

  /// The first number before `end` that the values run up to. Only edges may have one that counts
  /// nothing else, since any small values would fit some number.
  std::optional<Bound> bound_of(const Values& values, int end, bool may_be_vertices) const {
    const Count own = layout_.parts[part_].rows;
    for (int word = 0; word < end; ++word) {
      const bool counts_others =
          uses_of(layout_, word, part_) > 0 || guesses_.vertices.contains(word);
      if ((own.word == word && own.plus == 0) || !(counts_others || may_be_vertices)) continue;
      for (const int origin : {1, 0}) {
        if (fits(values, {word, origin})) return Bound{word, origin};
      }
    }
    return std::nullopt;
  }

  /// A row and a column of the first grid.
  bool describe_cell(const Rows& rows, std::size_t at, int end, Described& described) {
    const auto grid = std::ranges::find_if(
        layout_.parts, [](const Part& part) { return part.shape >= Part::Shape::grid; });
    if (grid == layout_.parts.end() || !grid->rows.word || !grid->cols.word ||
        std::max(grid->rows.word, grid->cols.word) >= end)
      return false;
    const int height = grid->rows.word.value_or(0);
    const int width = grid->cols.word.value_or(0);
    // A second pair is a cell too only in a line of two cells. Otherwise it may well be a size.
    if (described.is_about_cells() && rows.width() != 4) return false;
    const auto fits_from = [&](int origin) {
      return fits(rows.column(at), {height, origin}) && fits(rows.column(at + 1), {width, origin});
    };
    const int likeliest = guesses_.likeliest_origin;
    const int origin = fits_from(likeliest) ? likeliest : 1 - likeliest;
    if (!fits_from(origin) || (guesses_.cell_origin && guesses_.cell_origin != origin))
      return false;
    guesses_.cell_origin = origin;
    const auto index = static_cast<std::size_t>(grid - layout_.parts.begin());
    const bool is_packed = grid->shape == Part::Shape::letter_grid;
    const std::string_view blank = guess_grid(lines_of(layout_, index), is_packed).blank;
    const bool is_on_empty = rows.all_pairs(at, [&](const Test* test, int row, int col) {
      return cell_of(test->parts[index], is_packed, row - origin, col - origin) == blank;
    });
    const bool is_list = layout_.parts[part_].shape == Part::Shape::lines;
    described.columns.push_back(fmt::format(
        "{}cell {} {}{}{}", is_list ? "" : name_of(end) + " ", range_of(Bound{height, origin}),
        range_of(Bound{width, origin}), is_on_empty ? " empty" : "",
        is_list && rows.has_distinct_pairs(at, false) ? " distinct" : ""));
    described.comment = &say::guess_cell;
    return true;
  }

  /// "N M K" and then K pairs is a board with K things on it more often than a graph. A sample
  /// seldom shows whether it counts from 0 or from 1, and then only what suits both is used.
  bool describe_point(const Rows& rows, int end, Described& described) const {
    const int count = layout_.parts[part_].rows.word.value_or(0);
    const auto is_spare = [&](int word) {
      return word >= 0 && word < end && uses_of(layout_, word) == 0;
    };
    if (!is_spare(count - 2) || !is_spare(count - 1)) return false;
    for (const int second : {count - 1, count - 2}) {
      const auto fits_from = [&](int origin) {
        return fits(rows.column(0), {count - 2, origin}) && fits(rows.column(1), {second, origin});
      };
      if (!fits_from(0) && !fits_from(1)) continue;
      const auto range = [&](int word) {
        return fmt::format("{}..{}", fits_from(1) ? 1 : 0,
                           text_of(Count{word, fits_from(0) ? -1 : 0}));
      };
      described = {{"x " + range(count - 2), "y " + range(second)}, {}, &say::guess_cell};
      if (rows.has_distinct_pairs(0, false))
        described.remarks.push_back({"where distinct x y", true});
      guesses_.sides.insert({count - 2, second});
      return true;
    }
    return false;
  }

  /// Two columns with one bound are a stretch of an earlier list, or the ends of an edge.
  bool describe_pair(const Rows& rows, std::size_t at, int end, Described& described) {
    Values both = rows.column(at);
    std::ranges::copy(rows.column(at + 1), std::back_inserter(both));
    const std::optional<Bound> bound = bound_of(both, end, true);
    if (!bound || described.name != "rows" || described.is_about_cells()) return false;
    const bool is_ordered =
        rows.all_pairs(at, [](const Test* /*test*/, int a, int b) { return a <= b; });
    const bool has_no_loop =
        rows.all_pairs(at, [](const Test* /*test*/, int a, int b) { return a != b; });
    const Count own = layout_.parts[part_].rows;
    const bool is_tree = own.word == bound->word && at == 0;
    const bool is_query = !is_tree && (uses_of(layout_, bound->word, part_) > 0 || at > 0);
    const auto [first, second] = is_query ? std::pair("l ", "r ") : std::pair("u ", "v ");
    described.columns.insert(described.columns.end(),
                             {first + range_of(*bound), second + range_of(*bound)});
    described.name = is_query ? "queries" : "edges";
    const Phrase& about_edges = is_tree ? say::guess_tree : say::guess_edges;
    described.comment = is_query ? &say::guess_range : &about_edges;
    if (uses_of(layout_, bound->word) == 0 || is_tree) guesses_.vertices.insert(bound->word);
    if (is_query) {
      if (is_ordered || has_no_loop)
        described.remarks.push_back({is_ordered ? "where l <= r" : "where l != r", is_ordered});
      return true;
    }
    if (has_no_loop)
      described.remarks.push_back(
          {rows.has_distinct_pairs(at, true) ? "where simple u v" : "where u != v", true});
    if (is_ordered && has_no_loop) described.remarks.push_back({"where u < v", !is_tree});
    described.remarks.push_back({"where connected u v", is_tree});
    return true;
  }

  bool is_side(int word) const {
    return guesses_.sides.contains(word) ||
           std::ranges::any_of(layout_.parts, [word](const Part& part) {
             return part.shape >= Part::Shape::grid &&
                    (part.rows.word == word || part.cols.word == word);
           });
  }

  /// Many tests show how small a size may be, up to a point.
  int least_of(int word, bool is_size) const {
    constexpr std::size_t many = 8;
    if (is_size && layout_.tests.size() >= many) return 4;
    return is_side(word) || guesses_.vertices.contains(word) ? 2 : 1;
  }

  /// Samples are tiny, and hardly a statement's limit is below these.
  int most_of(int word) const { return is_side(word) ? 6 : 8; }

  void describe_single(const Values& values, int word, Described& described) const {
    const bool is_size =
        is_side(word) || uses_of(layout_, word) > 0 || guesses_.vertices.contains(word);
    std::optional<Bound> bound;
    for (int earlier = word - 1; earlier >= 0 && !is_size; --earlier) {
      if ((uses_of(layout_, earlier) > 0 || guesses_.vertices.contains(earlier)) &&
          !is_side(earlier) && fits(values, {earlier, 1}))
        bound = {earlier, 1};
    }
    described.columns.push_back(
        name_of(word) + " " +
        (bound ? range_of(*bound)
               : kind_of(values, least_of(word, is_size), is_size ? most_of(word) : 1)));
    if (is_size) described.comment = &say::guess_sizes;
  }

  void describe_column(const Values& values, const std::string& name, int end,
                       Described& described) const {
    // What goes with a piece on a board is its direction or its strength, and no position.
    const std::optional<Bound> bound =
        described.is_about_cells() ? std::nullopt : bound_of(values, end, false);
    described.columns.push_back(name + " " + (bound ? range_of(*bound) : kind_of(values)));
  }

  /// Sample writers like "1 2 3", so order and distinctness count only where they are less plain.
  void describe_order(const Values& values, Described& described) const {
    const std::optional<std::vector<Value>> numbers = numbers_in(values);
    std::set<std::pair<const Test*, std::string_view>> seen;
    std::set<std::int64_t> steps;
    for (std::size_t at = 0; at < values.size(); ++at) {
      seen.emplace(values[at].test, values[at].word);
      if (numbers && at > 0 && values[at].test == values[at - 1].test)
        steps.insert((*numbers)[at] < (*numbers)[at - 1]
                         ? -1
                         : Span{(*numbers)[at - 1], (*numbers)[at]}.width());
    }
    const bool is_sorted = !steps.empty() && *steps.begin() >= 0;
    const bool is_long = values.size() >= 3 + layout_.tests.size();
    const Count own = layout_.parts[part_].rows;
    if (seen.size() == values.size() && own.word && own.plus == 0 && !layout_.parts[part_].tail &&
        is_long && !is_sorted && fits(values, {*own.word, 1})) {
      described.columns = {"a id"};
      described.comment = &say::guess_permutation;
      return;
    }
    if (is_sorted) described.remarks.push_back({"where sorted a", is_long && steps.size() > 1});
    if (seen.size() == values.size() && values.size() > 1)
      described.remarks.push_back(
          {"where distinct a", is_long && ((is_sorted && steps.size() > 1) || !own.word)});
  }

  /// Times that rise, or names that differ, are seldom so by chance.
  void describe_first_column(const Values& values, Described& described) const {
    const std::optional<std::vector<Value>> numbers = numbers_in(values);
    std::set<std::pair<const Test*, std::string_view>> seen;
    bool rises = numbers.has_value();
    for (std::size_t at = 0; at < values.size(); ++at) {
      seen.emplace(values[at].test, values[at].word);
      if (numbers && at > 0 && values[at].test == values[at - 1].test)
        rises &= (*numbers)[at - 1] < (*numbers)[at];
    }
    if (values.size() < 2 + layout_.tests.size() || seen.size() < values.size()) return;
    if (rises) described.remarks.push_back({"where sorted a", true});
    if (rises || described.columns[0].starts_with("a word"))
      described.remarks.push_back({"where distinct a", true});
  }

  static void describe_interval(const Rows& rows, Described& described) {
    Values both = rows.column(0);
    std::ranges::copy(rows.column(1), std::back_inserter(both));
    if (!numbers_in(both) || rows.all.size() < 3 ||
        !rows.all_pairs(0, [](const Test* /*test*/, int a, int b) { return a <= b; }))
      return;
    const bool is_strict =
        rows.all_pairs(0, [](const Test* /*test*/, int a, int b) { return a < b; });
    described.columns = {"a " + kind_of(both), "b " + kind_of(both)};
    described.remarks.push_back({is_strict ? "where a < b" : "where a <= b", true});
  }

  static bool starts_with_flag(const Rows& rows) {
    const Values firsts = rows.column(0);
    return rows.width() == 3 && rows.all.size() > 3 &&
           std::ranges::all_of(
               firsts, [](const Seen& seen) { return seen.word == "0" || seen.word == "1"; });
  }

  const Layout& layout_;
  std::size_t part_;
  Guesses& guesses_;
};

}  // namespace

std::string text_of(Count count) {
  if (!count.word) return std::to_string(count.plus);
  if (count.adds_next_word) return name_of(*count.word) + "+" + name_of(*count.word + 1);
  return name_of(*count.word) + (count.plus == 0 ? "" : std::to_string(count.plus));
}

std::vector<Lines> lines_of(const Layout& layout, std::size_t part) {
  std::vector<Lines> all;
  for (const Test& test : layout.tests) all.push_back(test.parts[part]);
  return all;
}

int uses_of(const Layout& layout, int word, std::size_t end) {
  const auto parts = std::span(layout.parts).first(std::min(end, layout.parts.size()));
  return static_cast<int>(std::ranges::count_if(
      parts, [word](const Part& part) { return part.rows.uses(word) || part.cols.uses(word); }));
}

Described describe_columns(const Layout& layout, std::size_t part, const Rows& rows,
                           std::size_t first, Guesses& guesses) {
  return ColumnGuesser(layout, part, guesses).describe(rows, first);
}

}  // namespace gridstep::guess
