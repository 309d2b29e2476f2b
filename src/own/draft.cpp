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

constexpr std::size_t room_for_lengths = 4;

std::size_t longest_of(const Values& words) {
  return std::ranges::max(words, {}, [](const Seen& seen) { return seen.word.size(); }).word.size();
}

std::string until(const Line& mark) {
  const std::string text = fmt::format("{}", fmt::join(mark, " "));
  return is_numeric(mark[0]) ? "until " + text : "until \"" + text + "\"";
}

class Drafter {
 public:
  /// `after_blank` has the lines that follow a blank one, where those are to be kept.
  Drafter(const Layout& layout, const std::set<const Line*>& after_blank, int likeliest_origin)
      : layout_(layout),
        after_blank_(after_blank),
        guesses_{.likeliest_origin = likeliest_origin} {}

  /// `tests` is the first line, if there are several. It is empty where no format is safe.
  Message text(const std::string& tests) {
    // A list shows which numbers count vertices, and the lines above it depend on that.
    for (int pass = 0; pass < 2; ++pass) {
      text_ = {};
      names_.clear();
      if (!tests.empty())
        add_line(tests,
                 layout_.framing == Framing::counted ? &say::guess_tests : &say::guess_ended_tests);
      for (part_ = 0; part_ < layout_.parts.size(); ++part_) {
        if (count_after_blank(part_) == layout_.tests.size()) add_line("blank", nullptr);
        add_part(layout_.parts[part_]);
      }
      const std::size_t gaps = layout_.tests.size() - layout_.counts_of_tests.size();
      if (gaps > 0 && count_after_blank(0) == gaps) add_line("blank", nullptr);
    }
    return is_usable_ && blanks_left_out() <= 1 ? text_ : Message();
  }

 private:
  /// One may be a slip. More are a structure that this layout misses.
  std::size_t blanks_left_out() const {
    std::size_t left = 0;
    for (const Test& test : layout_.tests) {
      for (std::size_t part = 0; part < test.parts.size(); ++part) {
        const bool is_told = part == 0 || count_after_blank(part) == layout_.tests.size();
        for (const Line& line :
             test.parts[part].subspan(is_told && !test.parts[part].empty() ? 1 : 0))
          left += after_blank_.count(&line);
      }
    }
    return left;
  }

  /// As in a tree of named nodes. Such lines have promises that no format can say.
  static bool name_one_another(const Rows& rows) {
    std::set<std::pair<const Test*, std::string_view>> names;
    for (const auto& [test, line] : rows.all) {
      if (is_numeric(line[0]) || !names.emplace(test, line[0]).second) return false;
    }
    return std::ranges::any_of(rows.all, [&names](const auto& row) {
      return std::any_of(row.second.begin() + 1, row.second.end(),
                         [&](std::string_view word) { return names.contains({row.first, word}); });
    });
  }

  std::size_t count_after_blank(std::size_t part) const {
    return std::ranges::count_if(layout_.tests, [&](const Test& test) {
      return after_blank_.contains(test.parts[part].data());
    });
  }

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
        const Part& part = layout_.parts[part_];
        if (part.shape != Part::Shape::items && part.shape != Part::Shape::words &&
            part.shape != Part::Shape::triangle) {
          rows.all.emplace_back(
              &test, part.tail ? Line(line.begin(), line.begin() + part.tail->head) : line);
          continue;
        }
        for (const std::string_view word : line) rows.all.emplace_back(&test, Line{word});
      }
    }
    return rows;
  }

  void add_part(const Part& part) {
    const std::string count = text_of(part.rows);
    if (part.tail) return add_lines_with_tail(part, *part.tail);
    switch (part.shape) {
      case Part::Shape::words:
        return add_line(fmt::format("{}: {} items of {}", fresh("words"),
                                    lengths([](Lines line) { return line[0].size(); }),
                                    kind_of_words(rows_of_part().column(0))),
                        &say::guess_words);
      case Part::Shape::triangle:
        return add_line(fmt::format("{}: triangle {} of {}", fresh("board"), count,
                                    kind_of(rows_of_part().column(0))),
                        nullptr);
      case Part::Shape::single: return add_described("", describe(rows_of_part(), 0));
      case Part::Shape::letters: return add_letters(part);
      case Part::Shape::items:
        return add_described(fresh("values") + ": " + count + " items of ",
                             describe(rows_of_part(), 0));
      case Part::Shape::lines:
        if (part.end_mark == nullptr) return add_lines(count);
        add_lines(lengths(&Lines::size));
        return add_line("  " + until(*part.end_mark), nullptr);
      default:
        const GridGuess grid =
            guess_grid(lines_of(layout_, part_), part.shape == Part::Shape::letter_grid);
        add_line(fmt::format("{}: grid {} {} of {}", fresh("board"), count, text_of(part.cols),
                             grid.kind),
                 &say::guess_grid);
        add_remarks(grid.remarks);
    }
  }

  /// The range of a count that the input does not state.
  std::string lengths(const std::function<std::size_t(Lines)>& length_of) const {
    std::size_t most = room_for_lengths;
    for (const Lines part : lines_of(layout_, part_)) most = std::max(most, length_of(part));
    return fmt::format("1..{}", most);
  }

  /// A number in a sentence is a word like any other.
  static std::string kind_of_words(const Values& words) {
    if (std::ranges::all_of(words, is_numeric, &Seen::word)) return kind_of(words);
    return fmt::format("word 1..{} {}", longest_of(words), letters_of(words));
  }

  void add_lines_with_tail(const Part& part, const Tail& tail) {
    Rows entries{.are_of_tail = true};
    Span counts{1, 2};
    for (const Test& test : layout_.tests) {
      for (const Line& line : test.parts[part_]) {
        const Value count =
            (std::ssize(line) - tail.head - (tail.end_mark.empty() ? 0 : 1)) / tail.stride;
        counts = {std::min(counts.low, count), std::max(counts.high, count)};
        for (auto word = line.begin() + tail.head;
             word < line.begin() + tail.head + count * tail.stride; word += tail.stride)
          entries.all.emplace_back(&test, Line(word, word + tail.stride));
      }
    }
    // Lines that name one another have promises that no format can say, such as having no cycle.
    const bool names_lines =
        part.shape == Part::Shape::lines &&
        std::ranges::all_of(entries.all, [this](const auto& entry) {
          return number_in(entry.second[0]) >= 0 &&
                 number_in(entry.second[0]) <= std::ssize(entry.first->parts[part_]);
        });
    is_usable_ &= !entries.all.empty() && !names_lines;
    if (!is_usable_) return;
    std::string count = fmt::format("{}..{}", counts.low, counts.high);
    Described head = describe(rows_of_part(), 0);
    Described rest = describe(entries, 0);
    if (tail.is_counted) {
      const std::string name = part.shape == Part::Shape::single
                                   ? head.columns.back().substr(0, head.columns.back().find(' '))
                                   : "count";
      head = {head.columns, {}, nullptr};
      head.columns.back() = name + " " + std::exchange(count, name);
    } else if (tail.end_mark.empty() && !numbers_in(entries.column(0))) {
      Values words = entries.column(0);
      std::ranges::copy(rows_of_part().column(0), std::back_inserter(words));
      head = rest = {{"w " + kind_of_words(words)}};
    }
    add_described(part.shape == Part::Shape::single
                      ? ""
                      : fmt::format("{}: {} lines of ", fresh("rows"), text_of(part.rows)),
                  head);
    rest.comment = &say::guess_tail;
    add_described(fmt::format("  then {} items of ", count), rest);
    if (!tail.end_mark.empty()) add_line("  " + until({tail.end_mark}), nullptr);
  }

  void add_letters(const Part& part) {
    const Values words = rows_of_part().column(0);
    if (!part.rows.word && have_structure(words))
      return add_line(fresh("text") + " " + choices_of(words), nullptr);
    const std::string length =
        part.rows.word ? text_of(part.rows) : fmt::format("1..{}", longest_of(words));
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
    const std::optional<std::vector<Value>> numbers = numbers_in(rows.column(0));
    if (!numbers)
      return rows.width() > 1 && 3 * firsts.size() <= 2 * rows.all.size() &&
             have_kinds(lines_of(layout_, part_));
    return follows_data() && rows.width() > 2 && firsts.size() > 1 &&
           firsts.size() < rows.all.size() && std::ranges::min(*numbers) >= 0 &&
           std::ranges::max(*numbers) <= std::min<Value>(3, std::ssize(firsts));
  }

  bool follows_data() const {
    return std::any_of(layout_.parts.begin(),
                       layout_.parts.begin() + static_cast<std::ptrdiff_t>(part_),
                       [](const Part& part) { return part.shape != Part::Shape::single; });
  }

  void add_lines(const std::string& count) {
    const Rows rows = rows_of_part();
    const bool has_commands = are_commands(rows);
    is_usable_ &= !name_one_another(rows);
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
        !described.is_about_cells() && layout_.parts[part_].rows.word &&
        layout_.parts[part_].rows.plus == 0 &&
        uses_of(layout_, layout_.parts[part_].rows.word.value_or(0)) == 1)
      add_line("turns " + name, &say::guess_turns);
  }

  const Layout& layout_;
  const std::set<const Line*>& after_blank_;
  Guesses guesses_;
  std::size_t part_ = 0;
  std::map<std::string_view, int> names_;
  Message text_;
  bool is_usable_ = true;
};

/// The ways to say how many tests there are, the likeliest first.
std::vector<std::string> lines_on_tests(const Layout& layout, const Line& last) {
  constexpr int room_for_tests = 3;
  constexpr int tests_at_samsung = 10;
  const int most = std::ranges::max(layout.counts_of_tests);
  const std::string any = fmt::format("tests 1..{}", std::max(room_for_tests, most));
  switch (layout.framing) {
    case Framing::one_test: return {""};
    case Framing::counted: return {any};
    case Framing::until_mark: return {any + " " + until(last)};
    default:
      const std::string fixed = fmt::format("tests {0}..{0} until end", most);
      if (most == tests_at_samsung) return {fixed};
      return {any + " until end", fixed};
  }
}

/// A line whose spaces matter stays one word. False if a space at an end of a line does.
bool cut_into_words(std::string_view input, Sample& sample, std::vector<std::size_t>& after_blank) {
  const bool spaces_matter = input.find("  ") != std::string_view::npos;
  for (const std::string_view line : split_lines(input)) {
    if (line.starts_with(' ') || line.ends_with(' ')) return false;
    if (line.empty()) {
      after_blank.push_back(sample.lines.size());
      continue;
    }
    const Line words = split(line, ' ');
    sample.lines.push_back(spaces_matter && !std::ranges::all_of(words, is_numeric) ? Line{line}
                                                                                    : words);
  }
  return !sample.lines.empty();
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
namespace {

using LineSet = std::set<const guess::Line*>;

/// For each way in which its tests may end, with cells counted from 1 and from 0.
std::vector<Message> formats_of(const guess::Layout& layout, const guess::Line& last_line,
                                const LineSet& after_blank) {
  std::vector<Message> formats;
  for (const std::string& tests : guess::lines_on_tests(layout, last_line)) {
    for (const int origin : {1, 0})
      formats.push_back(guess::Drafter(layout, after_blank, origin).text(tests));
  }
  return formats;
}

}  // namespace

std::vector<Message> draft_formats(const std::vector<DraftSample>& samples) {
  std::vector<guess::Sample> cut(samples.size());
  LineSet after_blank;
  for (std::size_t at = 0; at < samples.size(); ++at) {
    std::vector<std::size_t> places;
    if (!guess::cut_into_words(samples[at].input, cut[at], places)) return {};
    cut[at].lines_of_answer = samples[at].lines_of_answer;
    // Pasting from a web page may put a blank line after every line.
    if (places.size() + 1 >= cut[at].lines.size() && !samples[at].needs_its_blank_lines) continue;
    for (const std::size_t place : places) after_blank.insert(cut[at].lines.data() + place);
  }
  std::vector<Message> formats;
  for (const guess::Layout& layout : guess::layouts_of(cut)) {
    // One test cannot show that a blank line is more than a slip.
    const bool has_blanks = layout.tests.size() > 1 || samples[0].needs_its_blank_lines;
    for (const Message& format :
         formats_of(layout, cut[0].lines.back(), has_blanks ? after_blank : LineSet())) {
      // A less likely layout would only be a misreading of the one that is not safe.
      if (format.empty() && formats.empty()) return {};
      if (guess::is_readable(format) && std::ranges::count(formats, format) == 0)
        formats.push_back(format);
    }
  }
  return formats;
}

}  // namespace gridstep
