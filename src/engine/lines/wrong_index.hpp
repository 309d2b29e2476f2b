// Which index was out of range, in a Python solution. The other languages tell it themselves.
#pragma once

#include <optional>
#include <string>

namespace gridstep {

/// As the source spells them: in `board[r + 1]` the owner is "board", and the index "r + 1".
struct WrongIndex {
  std::string owner;
  std::string index;
  std::string value;
  std::string size;
};

/// A program that runs the solution, and tells of such an index on standard error.
std::string index_watching_copy(std::string_view source);
std::optional<WrongIndex> wrong_index_in(std::string_view errors);

}  // namespace gridstep
