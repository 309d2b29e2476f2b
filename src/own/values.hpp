// What the words in one place of the samples say about the values that may stand there.
#pragma once

#include "core/message.hpp"
#include "kit/record.hpp"
#include "own/shapes.hpp"

namespace gridstep::guess {

struct Seen {
  const Test* test;
  std::string_view word;
};
using Values = std::vector<Seen>;

/// Nothing unless all are whole numbers.
std::optional<std::vector<Value>> numbers_in(const Values& values);
/// Whether some word has a structure of its own, as "12:30" has, which random letters would break.
bool have_structure(const Values& values);
/// "1..9", "\"abc\"" or "word 1..5 \"abc\"". A range of whole numbers takes in `least` and `most`
/// at any rate.
std::string kind_of(const Values& values, Value least = 1, Value most = 1);
/// In quotes. The one that most likely is an empty cell comes first.
std::string letters_of(const Values& values);
/// "push|pop"
std::string choices_of(const Values& values);

/// A line of a format that says more about the one above it.
struct Remark {
  std::string text;
  bool is_assumed;  ///< If not, it is only offered, as a comment.
};

struct GridGuess {
  std::string kind;
  std::string_view blank;
  std::vector<Remark> remarks;
};
/// `grids` has one for each test. Its cells are its words, or with `is_packed` their letters.
GridGuess guess_grid(const std::vector<Lines>& grids, bool is_packed);
std::string_view cell_of(Lines grid, bool is_packed, std::size_t row, std::size_t col);

}  // namespace gridstep::guess
