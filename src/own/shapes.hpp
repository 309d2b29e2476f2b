// Guesses how samples are built: which numbers count what, and where the grids and lists are.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace gridstep::guess {

using Line = std::vector<std::string_view>;  ///< Its words.
using Lines = std::span<const Line>;

/// A word of an earlier single line plus a constant, or a constant alone.
struct Count {
  std::optional<int> word;  ///< Counted through all the single lines.
  int plus = 0;
  bool adds_next_word = false;  ///< As in "M changes and K queries, on M+K lines".

  bool uses(int other) const { return word == other || (adds_next_word && word == other - 1); }
};

/// A list that takes the rest of a line.
struct Tail {
  int head;         ///< How many words come before it.
  int stride;       ///< How many make one entry.
  bool is_counted;  ///< By the last word before it.
  std::string_view end_mark;
};

struct Part {
  /// `words` are items that nothing counts.
  enum class Shape { single, letters, words, items, lines, triangle, grid, letter_grid };

  Shape shape;
  Count rows;  ///< Of a single line or of items: the words. Of letters: the length, if stated.
  Count cols;  ///< Of a grid.
  std::optional<Tail> tail;
  const Line* end_mark = nullptr;  ///< Of lines that nothing counts.
};

/// One test of one sample, cut into its parts.
struct Test {
  std::vector<std::string_view> words;  ///< Of its single lines.
  std::vector<Lines> parts;
};

/// How an input shows its count of tests.
enum class Framing { one_test, counted, until_mark, until_the_end };

struct Sample {
  std::vector<Line> lines;
  int lines_of_answer;  ///< Each test has at least one.
};

struct Layout {
  std::vector<Part> parts;
  Framing framing;
  std::vector<int> counts_of_tests;  ///< For each sample.
  std::vector<Test> tests;
};

/// The layouts that fit every sample, the simplest first. They point into `samples`.
std::vector<Layout> layouts_of(const std::vector<Sample>& samples);

/// Nothing for "007", which is a word.
std::optional<int> number_in(std::string_view word);
/// Of any size that a format holds, with or without decimals.
bool is_numeric(std::string_view word);
/// Whether the first word of a line says how many follow, as in a list of commands.
bool have_kinds(const std::vector<Lines>& lists);

}  // namespace gridstep::guess
