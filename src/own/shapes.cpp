#include "own/shapes.hpp"

#include <algorithm>
#include <map>

#include "core/unicode.hpp"

namespace gridstep::guess {
namespace {

using enum Part::Shape;

constexpr std::size_t most_parts = 9;
constexpr int longest_single_line = 8;
constexpr int most_steps = 20'000;
constexpr std::size_t most_layouts = 4;

int value_of(Count count, const Test& test) {
  if (!count.word) return count.plus;
  const std::optional<int> value = number_in(test.words[*count.word]);
  return value && *value >= 0 ? *value + count.plus : -1;
}

bool is_letters(const Part& part, const Test& test, const Line& line) {
  if (line.size() != 1) return false;
  return part.rows.word ? std::ssize(line[0]) == value_of(part.rows, test) : !number_in(line[0]);
}

/// Moves the lines of `part` from `rest` into `test`, if they have its shape.
bool take(const Part& part, Test& test, Lines& rest) {
  const int rows = value_of(part.rows, test);
  const int cols = value_of(part.cols, test);
  const bool has_no_line = part.shape == items && rows == 0;
  const int height = part.shape >= lines || has_no_line ? rows : 1;
  if (height < 0 || height > std::ssize(rest)) return false;
  const Lines taken = rest.first(height);
  const auto fits = [&](const Line& line) {
    switch (part.shape) {
      case letters: return is_letters(part, test, line);
      case lines: return std::ssize(line) <= longest_single_line;
      case grid: return std::ssize(line) == cols;
      case letter_grid: return line.size() == 1 && std::ssize(line[0]) == cols;
      default: return std::ssize(line) == rows;
    }
  };
  if (!std::ranges::all_of(taken, fits)) return false;
  if (part.shape == single) test.words.insert(test.words.end(), taken[0].begin(), taken[0].end());
  test.parts.push_back(taken);
  rest = rest.subspan(height);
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
  explicit Finder(const std::vector<std::vector<Line>>& samples) : samples_(samples) {}

  std::vector<Layout> run() {
    for (const bool has_tests : {false, true}) {
      has_tests_ = has_tests;
      steps_ = 0;
      std::vector<Progress> starts;
      for (const Lines sample : samples_) starts.push_back({{}, sample.subspan(has_tests ? 1 : 0)});
      if (!has_tests || std::ranges::all_of(samples_, count_of_tests))
        extend(starts, has_tests ? 1.5 : 0);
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

  static std::vector<Part> next_parts(const Progress& so_far) {
    const Line& line = so_far.rest[0];
    const int width = static_cast<int>(line.size());
    std::vector<Part> parts{{letters}};
    for (int rows = 0; rows < std::ssize(so_far.test.words); ++rows) {
      parts.push_back({letters, {rows}});
      for (const int plus : {0, -1})
        parts.insert(parts.end(), {{items, {rows, plus}}, {lines, {rows, plus}}});
      for (int cols = 0; cols < std::ssize(so_far.test.words); ++cols)
        parts.insert(parts.end(), {{letter_grid, {rows}, {cols}}, {grid, {rows}, {cols}}});
      if (width > longest_single_line) parts.push_back({grid, {rows}, {{}, width}});
    }
    // A board of a fixed size, such as a sudoku's, ends where its lines change.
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
    return (is_used(part.rows) ? 0.4 : 0) + (part.rows.plus == 0 ? 0 : 0.1) +
           (std::ranges::any_of(parts_, has_later_count) ? 0.2 : 0);
  }

  /// Two numbers on each line are more often a list, and "12" is more often a number.
  static double cost_of_grid(const Part& part, const Line& first) {
    const double sides = part.cols.word > part.rows.word ? 0 : 0.05;
    if (part.shape == grid) return sides + (first.size() < 3 ? 1.5 : 1);
    return sides + (is_short_number(first[0]) ? 1.5 : 0.8);
  }

  static bool is_short_number(std::string_view word) { return word.size() < 3 && number_in(word); }

  /// The less a part explains, the more it costs.
  double cost_of(const Part& part, Lines taken) const {
    if (part.shape == single) return 2 + part.rows.plus;
    if (part.shape == letters && is_short_number(taken[0][0])) return 4;
    if (!part.rows.word) return part.shape == letters ? 3 : 10;
    const double count = cost_of_count(part);
    // In "N M", items or a grid more likely have N entries, and lines M.
    const double order = 0.01 * *part.rows.word;
    if (part.shape == letters || part.shape == items) return 1 + count + order;
    if (part.shape != lines) return cost_of_grid(part, taken[0]) + count + order;
    const double of_commands = number_in(taken[0][0]) ? 3.5 : 1.5;
    return 1.2 + count - order + (are_alike({taken}) ? 0 : of_commands);
  }

  bool cut(Lines rest, Layout& layout) const {
    const int count = has_tests_ ? count_of_tests(rest) : 1;
    if (has_tests_) layout.counts_of_tests.push_back(count);
    rest = rest.subspan(has_tests_ ? 1 : 0);
    if (count > std::ssize(rest)) return false;
    for (int left = count; left > 0; --left) {
      Test& test = layout.tests.emplace_back();
      if (!std::ranges::all_of(parts_, [&](const Part& part) { return take(part, test, rest); }))
        return false;
    }
    return rest.empty();
  }

  void keep_if_whole(double cost) {
    Layout layout{parts_, {}, {}};
    if (!std::ranges::all_of(samples_, [&](Lines sample) { return cut(sample, layout); })) return;
    for (std::size_t at = 0; at < parts_.size(); ++at) {
      std::vector<Lines> lists;
      for (const Test& test : layout.tests) lists.push_back(test.parts[at]);
      if (parts_[at].shape == lines && !are_alike(lists) && !have_kinds(lists)) return;
    }
    found_.emplace(cost, std::move(layout));
  }

  const std::vector<std::vector<Line>>& samples_;
  bool has_tests_ = false;
  int steps_ = 0;
  std::vector<Part> parts_;
  std::multimap<double, Layout> found_;  // By their cost.
};

}  // namespace

std::vector<Layout> layouts_of(const std::vector<std::vector<Line>>& samples) {
  return Finder(samples).run();
}

std::optional<int> number_in(std::string_view word) {
  return word.size() > 1 && word[0] == '0' ? std::nullopt : whole_number_in(word);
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
