#include "own/shapes.hpp"

#include <algorithm>
#include <map>

#include "core/unicode.hpp"
#include "kit/format.hpp"

namespace gridstep::guess {
namespace {

using enum Part::Shape;

constexpr std::size_t most_parts = 9;
constexpr int longest_single_line = 8;
constexpr int most_steps = 20'000;
constexpr std::size_t most_layouts = 5;

int value_of(Count count, const Test& test) {
  if (!count.word) return count.plus;
  const std::optional<int> value = number_in(test.words[*count.word]);
  const std::optional<int> more = count.adds_next_word ? number_in(test.words[*count.word + 1]) : 0;
  static constexpr int largest_count = 1 << 28;
  const auto is_a_count = [](std::optional<int> number) {
    return number >= 0 && number < largest_count;
  };
  return is_a_count(value) && is_a_count(more) ? value.value_or(0) + more.value_or(0) + count.plus
                                               : -1;
}

bool is_letters(const Part& part, const Test& test, const Line& line) {
  if (line.size() != 1) return false;
  return part.rows.word ? std::ssize(line[0]) == value_of(part.rows, test) : !is_numeric(line[0]);
}

/// As in "0 0", "-1" or "END".
bool is_end_mark(const Line& line) {
  constexpr std::array<std::string_view, 11> marks{"0", "-1", "-999", "-9999",      ".",   "#",
                                                   "*", "$",  "end",  "endofinput", "quit"};
  return std::ranges::all_of(line, [&](std::string_view word) {
    return word == line[0] && std::ranges::count(marks, in_lower_case(std::string(word))) > 0;
  });
}

bool has_tail(const Line& line, const Tail& tail) {
  const std::ptrdiff_t words = std::ssize(line) - tail.head - (tail.end_mark.empty() ? 0 : 1);
  if (words < 0 || words % tail.stride != 0) return false;
  if (tail.is_counted) return number_in(line[tail.head - 1]) == words / tail.stride;
  return tail.end_mark.empty() ||
         std::ranges::find(line.begin() + tail.head, line.end(), tail.end_mark) == line.end() - 1;
}

int height_of(const Part& part, const Test& test, Lines rest) {
  if (part.end_mark != nullptr)
    return static_cast<int>(std::ranges::find(rest, *part.end_mark) - rest.begin());
  const int rows = value_of(part.rows, test);
  return part.shape >= lines || (part.shape == items && rows == 0) ? rows : 1;
}

/// Moves the lines of `part` from `rest` into `test`, if they have its shape.
bool take(const Part& part, Test& test, Lines& rest) {
  const int rows = value_of(part.rows, test);
  const int cols = value_of(part.cols, test);
  const int height = height_of(part, test, rest);
  const int marks = part.end_mark == nullptr ? 0 : 1;
  if (height < 0 || height + marks > std::ssize(rest)) return false;
  const Lines taken = rest.first(height);
  const auto fits = [&](const Line& line) {
    if (part.tail) return has_tail(line, *part.tail);
    switch (part.shape) {
      case words: return true;
      case triangle: return std::ssize(line) == &line - taken.data() + 1;
      case letters: return is_letters(part, test, line);
      case lines: return std::ssize(line) <= longest_single_line;
      case grid: return std::ssize(line) == cols;
      case letter_grid: return line.size() == 1 && std::ssize(line[0]) == cols;
      default: return std::ssize(line) == rows;
    }
  };
  if (!std::ranges::all_of(taken, fits)) return false;
  if (part.shape == single)
    test.words.insert(test.words.end(), taken[0].begin(), taken[0].begin() + rows);
  test.parts.push_back(taken);
  rest = rest.subspan(height + marks);
  return true;
}

bool are_alike(const std::vector<Lines>& lists) {
  std::optional<std::size_t> width;
  for (const Lines list : lists) {
    for (const Line& line : list) {
      if (std::exchange(width, line.size()).value_or(line.size()) != line.size()) return false;
    }
  }
  return width.has_value();
}

/// A depth-first search over the parts that the first test of every sample can start with.
class Finder {
 public:
  explicit Finder(const std::vector<Sample>& samples) : samples_(samples) {}

  std::vector<Layout> run() {
    using enum Framing;
    for (const auto& [framing, cost] :
         {std::pair(one_test, 0.0), {counted, 1.5}, {until_mark, 1.0}, {until_the_end, 3.0}}) {
      framing_ = framing;
      steps_ = 0;
      std::vector<Progress> starts;
      for (const Sample& sample : samples_) starts.push_back({{}, tests_of(sample)});
      if (std::ranges::none_of(starts, &Lines::empty, &Progress::rest)) extend(starts, cost);
    }
    std::vector<Layout> best;
    for (auto& [cost, layout] : found_) {
      if (best.size() < most_layouts) best.push_back(std::move(layout));
    }
    return best;
  }

 private:
  struct Progress {
    Test test;
    Lines rest;
  };

  static int count_of_tests(Lines sample) {
    return sample[0].size() == 1 ? std::max(0, number_in(sample[0][0]).value_or(0)) : 0;
  }

  /// The lines of its tests. There are none if it does not have this framing.
  Lines tests_of(const Sample& sample) const {
    const Lines all = sample.lines;
    if (framing_ == Framing::counted) return count_of_tests(all) > 0 ? all.subspan(1) : Lines();
    if (framing_ != Framing::until_mark) return all;
    return is_end_mark(all.back()) && all.back() == samples_[0].lines.back()
               ? all.first(all.size() - 1)
               : Lines();
  }

  void extend(const std::vector<Progress>& all, double cost) {
    if (!parts_.empty()) keep_if_whole(cost);
    const bool is_beaten =
        found_.size() >= most_layouts && cost >= std::next(found_.begin(), most_layouts - 1)->first;
    if (parts_.size() == most_parts || all[0].rest.empty() || is_beaten || ++steps_ > most_steps)
      return;
    std::multimap<double, std::pair<Part, std::vector<Progress>>> cheapest_first;
    for (const Part& part : next_parts(all[0])) {
      std::vector<Progress> further = all;
      const auto takes_it = [&part](Progress& one) { return take(part, one.test, one.rest); };
      const auto took_lines = [](const Progress& one) { return !one.test.parts.back().empty(); };
      if (!std::ranges::all_of(further, takes_it)) continue;
      if (const auto shown = std::ranges::find_if(further, took_lines); shown != further.end())
        cheapest_first.emplace(cost_of(part, shown->test.parts.back()), std::pair(part, further));
    }
    for (const auto& [more, step] : cheapest_first) {
      parts_.push_back(step.first);
      extend(step.second, cost + more);
      parts_.pop_back();
    }
  }

  static std::vector<Tail> tails_of(Lines rest) {
    std::vector<Tail> tails{{1, 1, false, {}}};
    for (const int stride : {1, 2}) {
      for (const int head : {1, 2, 3}) tails.push_back({head, stride, true, {}});
      if (is_end_mark({rest[0].back()})) tails.push_back({1, stride, false, rest[0].back()});
    }
    std::erase_if(tails, [&](const Tail& tail) { return !has_tail(rest[0], tail); });
    return tails;
  }

  /// A board of a fixed size, such as a sudoku's, ends where its lines change.
  static void add_parts_of_fixed_size(const Progress& so_far, std::vector<Part>& parts) {
    const Line& line = so_far.rest[0];
    const int width = static_cast<int>(line.size());
    const auto differs = [&line](const Line& other) {
      return other.size() != line.size() || (line.size() == 1 && other[0].size() != line[0].size());
    };
    const auto height =
        static_cast<int>(std::ranges::find_if(so_far.rest, differs) - so_far.rest.begin());
    const int length = width == 1 ? static_cast<int>(line[0].size()) : width;
    for (const int rows : {std::min(height, length), height}) {
      if (rows >= 3 && length >= 3)
        parts.push_back({width == 1 && length > 2 ? letter_grid : grid,
                         {{}, rows},
                         {{}, width == 1 && length > 2 ? length : width}});
    }
    if (height >= 5 && width < 3) parts.push_back({lines, {{}, height}});
  }

  static std::vector<Part> next_parts(const Progress& so_far) {
    const Line& line = so_far.rest[0];
    const int width = static_cast<int>(line.size());
    std::vector<Part> parts{{letters}, {words}};
    const std::vector<Tail> tails = tails_of(so_far.rest);
    for (const Tail& tail : tails) parts.push_back({single, {{}, tail.head}, {}, tail});
    if (const auto mark = std::ranges::find_if(so_far.rest.subspan(1), is_end_mark);
        mark != so_far.rest.end())
      parts.push_back({.shape = lines, .end_mark = &*mark});
    for (int rows = 0; rows < std::ssize(so_far.test.words); ++rows) {
      parts.insert(parts.end(), {{letters, {rows}}, {triangle, {rows}}});
      for (const Tail& tail : tails) parts.push_back({lines, {rows}, {}, tail});
      if (rows + 1 < std::ssize(so_far.test.words)) parts.push_back({lines, {rows, 0, true}});
      for (const int plus : {0, -1})
        parts.insert(parts.end(), {{items, {rows, plus}}, {lines, {rows, plus}}});
      for (int cols = 0; cols < std::ssize(so_far.test.words); ++cols)
        parts.insert(parts.end(), {{letter_grid, {rows}, {cols}}, {grid, {rows}, {cols}}});
      if (width > longest_single_line) parts.push_back({grid, {rows}, {{}, width}});
    }
    add_parts_of_fixed_size(so_far, parts);
    parts.push_back({width > longest_single_line ? items : single, {{}, width}});
    return parts;
  }

  /// Whether an earlier part has that count already. Most numbers count one thing.
  bool is_used(Count count) const {
    return count.word && std::ranges::any_of(parts_, [count](const Part& part) {
             return part.rows.word == count.word || part.cols.word == count.word;
           });
  }

  /// Counts usually come in the order of their parts, and are used as they stand.
  double cost_of_count(const Part& part) const {
    const auto has_later_count = [&part](const Part& earlier) {
      return earlier.rows.word > part.rows.word;
    };
    return (is_used(part.rows) ? 0.4 : 0) +
           (part.rows.plus == 0 ? 0 : 0.1 + 0.1 * part.rows.word.value_or(0)) +
           (part.rows.adds_next_word ? 0.3 : 0) +
           (std::ranges::any_of(parts_, has_later_count) ? 0.2 : 0);
  }

  /// Two numbers on each line are more often a list, and "12" is more often a number.
  static double cost_of_grid(const Part& part, const Line& first) {
    const double sides = part.cols.word > part.rows.word ? 0 : 0.05;
    if (part.shape == grid) return sides + (first.size() < 3 ? 1.5 : 1);
    const bool may_be_numbers = is_numeric(first[0]) && first[0].size() <= 4 &&
                                first[0].find_first_of("3456789") != std::string_view::npos;
    return sides +
           (is_short_number(first[0]) || (may_be_numbers && part.cols.word == part.rows.word)
                ? 1.5
                : 0.8);
  }

  static bool is_short_number(std::string_view word) { return word.size() < 3 && number_in(word); }

  static bool is_sentence(const Line& line) {
    return line.size() > 2 && std::ranges::count_if(line, is_numeric) * 2 < std::ssize(line) &&
           std::ranges::any_of(
               line, [](std::string_view word) { return word.size() > 2 && !is_numeric(word); });
  }

  /// A line of two or three numbers often starts with the count of the others by chance.
  static double cost_of_tail(const Tail& tail, Lines taken) {
    const Line& longest = *std::ranges::max_element(taken, {}, &Line::size);
    if (!tail.is_counted && tail.end_mark.empty())
      return is_sentence(longest) && !are_alike({taken}) ? 2 : 9;
    const bool is_plain =
        !are_alike({taken}) ||
        (taken.size() == 1 && std::ssize(longest) - tail.head >= 3 && tail.is_counted);
    return (is_plain ? 1.2 : 5) + 0.1 * tail.head - (tail.is_counted ? 0 : 0.05 * tail.stride);
  }

  /// For a part that the sample's number `word` counts.
  double cost_of_counted(const Part& part, int word, Lines taken) const {
    const double count = cost_of_count(part);
    // In "N M", items or a grid more likely have N entries, and lines M.
    const double order = 0.01 * word;
    if (part.shape == letters || part.shape == items) return 1 + count + order;
    if (part.shape != lines) return cost_of_grid(part, taken[0]) + count + order;
    const double of_commands = number_in(taken[0][0]) ? 3.5 : 1.5;
    return 1.2 + count - order + (are_alike({taken}) ? 0 : of_commands);
  }

  /// The less a part explains, the more it costs.
  double cost_of(const Part& part, Lines taken) const {
    if (part.tail)
      return cost_of_tail(*part.tail, taken) +
             (part.shape == single ? 2 + part.rows.plus : 1.2 + cost_of_count(part));
    if (part.rows.adds_next_word && taken[0].size() == 1) return 6;  // Rather two lists.
    if (part.shape == words) return is_sentence(taken[0]) ? 3 : 14;
    if (part.end_mark != nullptr) return are_alike({taken}) && taken.size() > 1 ? 7 : 9;
    if (part.shape == triangle) return taken.size() > 2 ? 0.8 : 6;
    if (part.shape == single) return 2 + part.rows.plus;
    if (part.shape == letters && is_short_number(taken[0][0])) return 4;
    if (!part.rows.word) return part.shape == letters ? 3 : 10;
    return cost_of_counted(part, *part.rows.word, taken);
  }

  bool cut(const Sample& sample, Layout& layout) const {
    int& count = layout.counts_of_tests.emplace_back();
    for (Lines rest = tests_of(sample); !rest.empty(); ++count) {
      Test& test = layout.tests.emplace_back();
      if (!std::ranges::all_of(parts_, [&](const Part& part) { return take(part, test, rest); }))
        return false;
    }
    if (framing_ == Framing::one_test) return count == 1;
    return count <= sample.lines_of_answer &&
           (framing_ != Framing::counted || count == count_of_tests(sample.lines));
  }

  void keep_if_whole(double cost) {
    Layout layout{parts_, framing_, {}, {}};
    if (!std::ranges::all_of(samples_, [&](const Sample& sample) { return cut(sample, layout); }))
      return;
    for (std::size_t at = 0; at < parts_.size(); ++at) {
      std::vector<Lines> lists;
      for (const Test& test : layout.tests) lists.push_back(test.parts[at]);
      if (parts_[at].shape == lines && !parts_[at].tail && !are_alike(lists) && !have_kinds(lists))
        return;
    }
    // With one test in each sample, nothing shows that there may be more.
    const bool is_shown = framing_ <= Framing::counted || layout.tests.size() > samples_.size();
    if (is_shown || framing_ == Framing::until_mark)
      found_.emplace(cost + (is_shown ? 0 : 4), std::move(layout));
  }

  const std::vector<Sample>& samples_;
  Framing framing_ = Framing::one_test;
  int steps_ = 0;
  std::vector<Part> parts_;
  std::multimap<double, Layout> found_;  // By their cost.
};

}  // namespace

std::vector<Layout> layouts_of(const std::vector<Sample>& samples) { return Finder(samples).run(); }

std::optional<int> number_in(std::string_view word) {
  return word.size() > 1 && word[0] == '0' ? std::nullopt : whole_number_in(word);
}

bool is_numeric(std::string_view word) {
  constexpr std::size_t shortest_bit_string = 7;
  const bool is_bits = word.size() >= shortest_bit_string &&
                       word.find_first_not_of("01") == std::string_view::npos &&
                       word.rfind('1') > 0;
  const bool has_leading_zero = word.size() > 1 && word[0] == '0' && word[1] != '.';
  return !is_bits && !has_leading_zero && !word.starts_with('.') &&
         value_in(word, decimals_of(word));
}

bool have_kinds(const std::vector<Lines>& lists) {
  constexpr std::size_t most_kinds = 12;
  std::map<std::string_view, std::size_t> widths;
  bool is_a_length = true;  // As in "3 1 4 1", a line that starts with its own length.
  for (const Lines list : lists) {
    for (const Line& line : list) {
      if (widths.try_emplace(line[0], line.size()).first->second != line.size()) return false;
      is_a_length &= number_in(line[0]) == std::ssize(line) - 1;
    }
  }
  // Commands are numbered from 0 or 1, and a sample may leave one out.
  const auto is_a_command = [&widths](const auto& kind) {
    return number_in(kind.first).value_or(0) <= std::ssize(widths) + 1 ||
           number_in(kind.first).value_or(0) % 100 == 0;
  };
  return widths.size() <= most_kinds && std::ranges::all_of(widths, is_a_command) &&
         (!is_a_length || widths.size() <= 2);
}

}  // namespace gridstep::guess
