// Writes a format's lines for each layout that the samples fit.
#include "own/draft.hpp"

#include <fmt/ranges.h>

#include <set>

#include "core/scanner.hpp"
#include "core/unicode.hpp"
#include "kit/format.hpp"
#include "own/columns.hpp"
#include "own/messages.hpp"

namespace gridstep::guess {
namespace {

class Drafter {
 public:
  explicit Drafter(const Layout& layout) : layout_(layout) {}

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
  Described describe(const Rows& rows, std::size_t first) {
    return describe_columns(layout_, part_, rows, first, guesses_);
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
        const GridGuess grid =
            guess_grid(lines_of(layout_, part_), part.shape == Part::Shape::letter_grid);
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
             have_kinds(lines_of(layout_, part_));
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
        !described.is_about_cells() && layout_.parts[part_].rows.plus == 0 &&
        uses_of(layout_, layout_.parts[part_].rows.word.value_or(0)) == 1)
      add_line("turns " + name, &say::guess_turns);
  }

  const Layout& layout_;
  Guesses guesses_;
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
