#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "gridstep/error.hpp"
#include "gridstep/geometry.hpp"

/// Ball Movement. An Input that breaks the rules or the engine limits is refused with
/// std::invalid_argument.
namespace gridstep::ball {

enum class Command : int { left = 0, right = 1, up = 2, down = 3 };

struct Query {
  Command command = Command::left;
  int distance = 0;

  friend bool operator==(const Query&, const Query&) = default;
};

struct Input {
  int rows = 0;  ///< n
  int cols = 0;  ///< m
  Cell target;   ///< x and y
  std::vector<Query> queries;

  friend bool operator==(const Input&, const Input&) = default;
};

struct Result {
  /// The cells from which the ball ends on the target; nothing if there is none.
  std::optional<Rect> starts;

  /// The judge's answer.
  std::int64_t count() const { return starts ? starts->area() : 0; }

  friend bool operator==(const Result&, const Result&) = default;
};

/// Throws InputError, also past 1,000,000 queries: gridstep::solve takes any number.
Input parse(std::string_view text);

/// In one pass over the queries.
Result solve(const Input& input);

/// Where the queries leave a ball that starts on `start`.
Cell roll(const Input& input, Cell start);

/// The walk backwards from the target, a query at a time. Copy it to keep a position.
class Rewind {
 public:
  explicit Rewind(Input input);

  /// The starts from which the last `undone()` queries lead to the target.
  const Result& state() const { return state_; }
  std::size_t undone() const { return undone_; }
  bool over() const;
  /// Undoes the next query. Does nothing once all are undone or no start is left.
  void step();

 private:
  Input input_;
  Result state_;
  std::size_t undone_ = 0;
};

}  // namespace gridstep::ball
