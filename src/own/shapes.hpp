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
};

struct Part {
  enum class Shape { single, letters, items, lines, grid, letter_grid };

  Shape shape;
  Count rows;  ///< Of a single line or of items: the words. Of letters: the length, if stated.
  Count cols;  ///< Of a grid.
};

/// One test of one sample, cut into its parts.
struct Test {
  std::vector<std::string_view> words;  ///< Of its single lines.
  std::vector<Lines> parts;
};

struct Layout {
  std::vector<Part> parts;
  std::vector<int> counts_of_tests;  ///< For each sample, if they start with one.
  std::vector<Test> tests;
};

/// The layouts that fit every sample, the simplest first. They point into `samples`.
std::vector<Layout> layouts_of(const std::vector<std::vector<Line>>& samples);

/// Nothing for "007", which is a word.
std::optional<int> number_in(std::string_view word);
/// Whether the first word of a line says how many follow, as in a list of commands.
bool have_kinds(const std::vector<Lines>& lists);

}  // namespace gridstep::guess
