// A wrong guess either lets in an input that the judge never gives, or keeps out one that would
// show a bug. The first would blame a right solution, so what all samples show is mostly assumed.
// Where they often show it by chance, it is only offered.
#include "own/draft.hpp"

#include <fmt/ranges.h>

#include <set>

#include "core/scanner.hpp"
#include "core/unicode.hpp"
#include "kit/format.hpp"
#include "own/messages.hpp"
#include "own/values.hpp"

namespace gridstep::guess {
namespace {

/// The values of one column run from `origin` up, as many as an earlier number says.
struct Bound {
  int word;
  int origin;
};

/// The lines of a list that have one kind, or the single lines of all tests.
struct Rows {
  std::vector<std::pair<const Test*, Line>> all;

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
};

class Drafter {
 public:
  explicit Drafter(const Layout& layout) : layout_(layout) {
    for (const Part& part : layout.parts) {
      first_words_.push_back(words_);
      words_ += part.shape == Part::Shape::single ? part.rows.plus : 0;
    }
  }

  Message text() {
    // A list shows which numbers count vertices, and the lines above it depend on that.
    for (int pass = 0; pass < 2; ++pass) {
      text_ = {};
      names_.clear();
      if (!layout_.counts_of_tests.empty())
        add_line(fmt::format("tests 1..{}", std::max(2, std::ranges::max(layout_.counts_of_tests))),
                 &say::guess_tests);
      for (part_ = 0; part_ < layout_.parts.size(); ++part_) add_part(layout_.parts[part_]);
    }
    return text_;
  }

 private:
  static std::string name_of(int word) {
    constexpr std::string_view letters = "NMKLPQRSTUVWXYZ";
    return word < std::ssize(letters) ? std::string(1, letters[word])
                                      : fmt::format("N{}", word + 1);
  }

  static std::string text_of(Count count) {
    if (!count.word) return std::to_string(count.plus);
    return name_of(*count.word) + (count.plus == 0 ? "" : std::to_string(count.plus));
  }

  static std::string text_of(Bound bound) {
    return fmt::format("{}..{}", bound.origin, text_of(Count{bound.word, bound.origin - 1}));
  }

  std::string fresh(std::string_view name) {
    const int count = ++names_[name];
    return fmt::format("{}{}", name, count == 1 ? "" : std::to_string(count));
  }

  void add_line(const std::string& line, const Phrase* comment) {
    constexpr std::size_t comment_column = 46;
    text_ = text_ + line;
    if (comment != nullptr)
      text_ = text_ + std::string(std::max(comment_column, line.size() + 2) - line.size(), ' ') +
              "# " + *comment;
    text_ = text_ + "\n";
  }

  void add_remarks(const std::vector<Remark>& remarks) {
    for (const auto& [line, is_assumed] : remarks)
      add_line((is_assumed ? "  " : "  # ") + line,
               is_assumed ? &say::guess_assumed : &say::guess_offered);
  }

  void add_described(const std::string& head, const Described& described) {
    add_line(fmt::format("{}{}", head, fmt::join(described.columns, ", ")), described.comment);
    add_remarks(described.remarks);
  }

  std::vector<Lines> lines_of(std::size_t part) const {
    std::vector<Lines> all;
    for (const Test& test : layout_.tests) all.push_back(test.parts[part]);
    return all;
  }

  /// Items count as a line each.
  Rows rows_of_part() const {
    Rows rows;
    for (const Test& test : layout_.tests) {
      for (const Line& line : test.parts[part_]) {
        if (layout_.parts[part_].shape != Part::Shape::items) {
          rows.all.emplace_back(&test, line);
          continue;
        }
        for (const std::string_view word : line) rows.all.emplace_back(&test, Line{word});
      }
    }
    return rows;
  }

  void add_part(const Part& part) {
    const std::string count = text_of(part.rows);
    switch (part.shape) {
      case Part::Shape::single: return add_described("", describe(rows_of_part(), 0));
      case Part::Shape::letters: return add_letters(part);
      case Part::Shape::items:
        return add_described(fresh("values") + ": " + count + " items of ",
                             describe(rows_of_part(), 0));
      case Part::Shape::lines: return add_lines(count);
      default:
        const GridGuess grid = guess_grid(lines_of(part_), part.shape == Part::Shape::letter_grid);
        add_line(fmt::format("{}: grid {} {} of {}", fresh("board"), count, text_of(part.cols),
                             grid.kind),
                 &say::guess_grid);
        add_remarks(grid.remarks);
    }
  }

  void add_letters(const Part& part) {
    const Values words = rows_of_part().column(0);
    const std::size_t longest =
        std::ranges::max(words, {}, [](const Seen& seen) { return seen.word.size(); }).word.size();
    const std::string length = part.rows.word ? text_of(part.rows) : fmt::format("1..{}", longest);
    add_line(fmt::format("{}: {} letters of {}", fresh("text"), length, letters_of(words)),
             &say::guess_letters);
  }

  /// Lines whose first word is a command. After other data, a few small numbers are commands too.
  bool are_commands(const Rows& rows) const {
    std::set<std::string_view> firsts;
    for (const auto& [test, line] : rows.all) firsts.insert(line[0]);
    const bool are_alike = std::ranges::all_of(
        rows.all, [&rows](const auto& row) { return row.second.size() == rows.width(); });
    if (!are_alike) return true;
    const std::optional<std::vector<int>> numbers = numbers_in(rows.column(0));
    if (!numbers)
      return rows.width() > 1 && 3 * firsts.size() <= 2 * rows.all.size() &&
             have_kinds(lines_of(part_));
    return follows_data() && rows.width() > 2 && firsts.size() > 1 &&
           firsts.size() < rows.all.size() && std::ranges::min(*numbers) >= 0 &&
           std::ranges::max(*numbers) <= std::min<int>(3, static_cast<int>(firsts.size()));
  }

  bool follows_data() const {
    return std::any_of(layout_.parts.begin(),
                       layout_.parts.begin() + static_cast<std::ptrdiff_t>(part_),
                       [](const Part& part) { return part.shape != Part::Shape::single; });
  }

  void add_lines(const std::string& count) {
    const Rows rows = rows_of_part();
    const bool has_commands = are_commands(rows);
    const Described described =
        has_commands ? Described{{choices_of(rows.column(0))}, {}, &say::guess_commands, "queries"}
                     : describe(rows, 0);
    const std::string name = fresh(described.name);
    add_described(name + ": " + count + " lines of ", described);
    std::map<std::string_view, Rows> by_command;
    for (const auto& row : rows.all) by_command[row.second[0]].all.push_back(row);
    for (const auto& [command, own] : by_command) {
      if (has_commands && own.width() > 1)
        add_described(fmt::format("  if {}: ", command), describe(own, 1));
    }
    const bool is_last = part_ + 1 == layout_.parts.size();
    if (is_last && (has_commands || follows_data()) && described.name != "edges" &&
        described.comment != &say::guess_cell && layout_.parts[part_].rows.plus == 0 &&
        uses_of(*layout_.parts[part_].rows.word) == 1)
      add_line("turns " + name, &say::guess_turns);
  }

  /// How many of the parts before `end` it counts.
  int uses_of(int word, std::size_t end = std::numeric_limits<std::size_t>::max()) const {
    const auto parts = std::span(layout_.parts).first(std::min(end, layout_.parts.size()));
    return static_cast<int>(std::ranges::count_if(parts, [word](const Part& part) {
      return part.rows.word == word || part.cols.word == word;
    }));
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
      const bool counts_others = uses_of(word, part_) > 0 || vertices_.contains(word);
      if ((own.word == word && own.plus == 0) || !(counts_others || may_be_vertices)) continue;
      for (const int origin : {1, 0}) {
        if (fits(values, {word, origin})) return Bound{word, origin};
      }
    }
    return std::nullopt;
  }

  /// A row and a column of the first grid.
  bool describe_cell(const Rows& rows, std::size_t at, int end, Described& described) const {
    const auto grid = std::ranges::find_if(
        layout_.parts, [](const Part& part) { return part.shape >= Part::Shape::grid; });
    if (grid == layout_.parts.end() || !grid->rows.word || !grid->cols.word ||
        std::max(grid->rows.word, grid->cols.word) >= end)
      return false;
    // A second pair is a cell too only in a line of two cells. Otherwise it may well be a size.
    if (described.comment == &say::guess_cell && rows.width() != 4) return false;
    const auto fits_from = [&](int origin) {
      return fits(rows.column(at), {*grid->rows.word, origin}) &&
             fits(rows.column(at + 1), {*grid->cols.word, origin});
    };
    const int origin = fits_from(1) ? 1 : 0;
    if (!fits_from(origin) || (cell_origin_ && cell_origin_ != origin)) return false;
    cell_origin_ = origin;
    const auto index = static_cast<std::size_t>(grid - layout_.parts.begin());
    const bool is_packed = grid->shape == Part::Shape::letter_grid;
    const std::string_view blank = guess_grid(lines_of(index), is_packed).blank;
    const bool is_on_empty = rows.all_pairs(at, [&](const Test* test, int row, int col) {
      return cell_of(test->parts[index], is_packed, row - origin, col - origin) == blank;
    });
    const bool is_list = layout_.parts[part_].shape == Part::Shape::lines;
    described.columns.push_back(
        fmt::format("{}cell {} {}{}{}", is_list ? "" : name_of(end) + " ",
                    text_of(Bound{*grid->rows.word, origin}),
                    text_of(Bound{*grid->cols.word, origin}), is_on_empty ? " empty" : "",
                    is_list && rows.has_distinct_pairs(at, false) ? " distinct" : ""));
    described.comment = &say::guess_cell;
    return true;
  }

  /// Two columns with one bound are a stretch of an earlier list, or the ends of an edge.
  bool describe_pair(const Rows& rows, std::size_t at, int end, Described& described) {
    Values both = rows.column(at);
    std::ranges::copy(rows.column(at + 1), std::back_inserter(both));
    const std::optional<Bound> bound = bound_of(both, end, true);
    if (!bound || described.name != "rows" || described.comment == &say::guess_cell) return false;
    const bool is_ordered =
        rows.all_pairs(at, [](const Test* /*test*/, int a, int b) { return a <= b; });
    const bool has_no_loop =
        rows.all_pairs(at, [](const Test* /*test*/, int a, int b) { return a != b; });
    const Count own = layout_.parts[part_].rows;
    const bool is_tree = own.word == bound->word;
    const bool is_query = !is_tree && (uses_of(bound->word, part_) > 0 || at > 0);
    const auto [first, second] = is_query ? std::pair("l ", "r ") : std::pair("u ", "v ");
    described.columns.insert(described.columns.end(),
                             {first + text_of(*bound), second + text_of(*bound)});
    described.name = is_query ? "queries" : "edges";
    const Phrase& about_edges = is_tree ? say::guess_tree : say::guess_edges;
    described.comment = is_query ? &say::guess_range : &about_edges;
    if (uses_of(bound->word) == 0 || is_tree) vertices_.insert(bound->word);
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
    return std::ranges::any_of(layout_.parts, [word](const Part& part) {
      return part.shape >= Part::Shape::grid && (part.rows.word == word || part.cols.word == word);
    });
  }

  /// Many inputs, as from a generator, show how small a board or a graph may be.
  int least_of(int word) const {
    constexpr std::size_t many = 20;
    if (!is_side(word) && !vertices_.contains(word)) return 1;
    return layout_.tests.size() < many ? 2 : 4;
  }

  void describe_single(const Values& values, int word, Described& described) const {
    const bool is_size = uses_of(word) > 0 || vertices_.contains(word);
    std::optional<Bound> bound;
    for (int earlier = word - 1; earlier >= 0 && !is_size; --earlier) {
      if ((uses_of(earlier) > 0 || vertices_.contains(earlier)) && !is_side(earlier) &&
          fits(values, {earlier, 1}))
        bound = {earlier, 1};
    }
    described.columns.push_back(name_of(word) + " " +
                                (bound ? text_of(*bound) : kind_of(values, least_of(word))));
    if (is_size) described.comment = &say::guess_sizes;
  }

  void describe_column(const Values& values, const std::string& name, int end,
                       Described& described) const {
    // What goes with a piece on a board is its direction or its strength, and no position.
    const std::optional<Bound> bound =
        described.comment == &say::guess_cell ? std::nullopt : bound_of(values, end, false);
    described.columns.push_back(name + " " + (bound ? text_of(*bound) : kind_of(values)));
  }

  /// Sample writers like "1 2 3", so order and distinctness count only where they are less plain.
  void describe_order(const Values& values, Described& described) const {
    const std::optional<std::vector<int>> numbers = numbers_in(values);
    std::set<std::pair<const Test*, std::string_view>> seen;
    std::set<std::int64_t> steps;
    for (std::size_t at = 0; at < values.size(); ++at) {
      seen.emplace(values[at].test, values[at].word);
      if (numbers && at > 0 && values[at].test == values[at - 1].test)
        steps.insert(std::int64_t{(*numbers)[at]} - (*numbers)[at - 1]);
    }
    const bool is_sorted = !steps.empty() && *steps.begin() >= 0;
    const bool is_long = values.size() >= 3 + layout_.tests.size();
    const Count own = layout_.parts[part_].rows;
    if (seen.size() == values.size() && own.word && own.plus == 0 && is_long && !is_sorted &&
        fits(values, {*own.word, 1})) {
      described.columns = {"a id"};
      described.comment = &say::guess_permutation;
      return;
    }
    if (is_sorted) described.remarks.push_back({"where sorted a", is_long && steps.size() > 1});
    if (seen.size() == values.size() && values.size() > 1)
      described.remarks.push_back({"where distinct a", false});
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

  Described describe(const Rows& rows, std::size_t first) {
    const bool is_single = layout_.parts[part_].shape == Part::Shape::single;
    Described described;
    for (std::size_t at = first; at < rows.width(); ++at) {
      const int end = first_words_[part_] + (is_single ? static_cast<int>(at) : 0);
      const bool is_free = !is_single || uses_of(end) + uses_of(end + 1) == 0;
      // The first of three small numbers is more often a command than the start of a pair.
      const bool has_pair = at + 1 < rows.width() && is_free && (at > 0 || !starts_with_flag(rows));
      if (has_pair && (describe_cell(rows, at, end, described) ||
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
    return described;
  }

  static bool starts_with_flag(const Rows& rows) {
    const Values firsts = rows.column(0);
    return rows.width() == 3 && rows.all.size() > 3 &&
           std::ranges::all_of(
               firsts, [](const Seen& seen) { return seen.word == "0" || seen.word == "1"; });
  }

  const Layout& layout_;
  std::vector<int> first_words_;  // For each part: how many words the single lines before it have.
  int words_ = 0;
  std::set<int> vertices_;  // The words that count the vertices of a graph.
  mutable std::optional<int> cell_origin_;
  std::size_t part_ = 0;
  std::map<std::string_view, int> names_;
  Message text_;
};

bool is_a_fraction(std::string_view word) {
  return word.size() > 2 && is_digit(word.back()) && std::ranges::count(word, '.') == 1 &&
         word.find_first_not_of("-.0123456789") == std::string_view::npos;
}

bool is_readable(const Message& format) {
  try {
    return !Format(format.in(Lang::en)).sections.empty();
  } catch (const ParseError&) {
    return false;  // The samples have what a format cannot say, such as quotes or Hangul.
  }
}

}  // namespace
}  // namespace gridstep::guess

namespace gridstep {

std::vector<Message> draft_formats(const std::vector<std::string>& samples) {
  std::vector<std::vector<guess::Line>> cut;
  for (const std::string& sample : samples) {
    std::vector<guess::Line>& lines = cut.emplace_back();
    for (const std::string_view line : split_lines(sample)) {
      if (std::ranges::any_of(lines.emplace_back(split(line, ' ')), guess::is_a_fraction))
        return {};
    }
  }
  std::vector<Message> formats;
  for (const guess::Layout& layout : guess::layouts_of(cut)) {
    if (const Message format = guess::Drafter(layout).text(); guess::is_readable(format))
      formats.push_back(format);
  }
  return formats;
}

}  // namespace gridstep
