#pragma once

#include "engine/model/case.hpp"
#include "kit/record.hpp"

namespace gridstep {

/// Less is simpler: the length of the input and its turns, then how much stands in its grids, then
/// its numbers, then how far apart its pieces are.
Weight weight_of(const Record& input);

/// The sizes that are still above the ordinary, as clauses such as "N is 10".
std::vector<Message> large_sizes(const Record& input);

/// Tries edits on the lightest input that is known to fail.
class Shrinker {
 public:
  using Edit = std::function<void(Record&)>;
  /// Gives true if the candidate is legal and lighter, and still fails.
  using Accept = std::function<bool(const Record&)>;
  /// Makes the position after so many turns the start.
  using SkipTurns = std::function<void(Record&, int turns)>;

  Shrinker(Record start, Accept accept, SkipTurns skip_turns, bool keep_numbers)
      : best_(std::move(start)),
        accept_(std::move(accept)),
        skip_turns_(std::move(skip_turns)),
        keep_numbers_(keep_numbers) {}

  /// Valid until the next attempt.
  const Record& best() const { return best_; }
  /// For a failure of speed, lower numbers would only find the edge of the time limit.
  bool keeps_numbers() const { return keep_numbers_; }

  /// Keeps what `edit` makes of the best input, if that is accepted. An edit need not be legal.
  bool attempt(const Edit& edit);
  /// Looks for the least value, from `low` to below `current`, that `set` may give. It tries low
  /// values first, since most failures need little.
  void lower_value(Value low, Value current, const std::function<void(Record&, Value)>& set);
  /// The same, for a size.
  void lower(int low, int current, const std::function<void(Record&, int value)>& set);
  /// Takes out runs of items, long ones first.
  void drop_runs(const std::function<int(const Record&)>& count,
                 const std::function<void(Record&, int first, int count)>& erase);
  /// How many edits have been kept.
  int gains() const { return gains_; }

  /// Cuts off the last turns, and then the first.
  void cut_turns();
  void drop_entries();
  /// Blanks the cells of a grid whose values are among `values`, or any if there are none.
  void blank_cells(int grid, const std::vector<int>& values = {});
  void lower_numbers();

 private:
  Record best_;
  Accept accept_;
  SkipTurns skip_turns_;
  bool keep_numbers_;
  int gains_ = 0;
};

/// Runs `passes` until they gain nothing.
void repeat(const Shrinker& shrinker, const std::function<void()>& passes);

void shrink_indices(Shrinker& shrinker);
void shrink_board(Shrinker& shrinker);
/// Tries every row with every column of a square board. That takes many runs, but finds the lines
/// that can go where a failure needs two distances to stay equal.
void crop_anywhere(Shrinker& shrinker, std::string_view side);
/// Cuts a square board down to `window`, which counts from 0, and drops the entries outside it.
void keep_window(Record& input, std::string_view side, Rect window);
/// Tries small squares from all over a square board, each with the entries that stand in it. While
/// the board is still crowded, one of them often fails too. `crop` may cut the square out in a
/// better way.
void crop_to_a_window(Shrinker& shrinker, std::string_view side,
                      const std::function<void(Record&, Rect)>& crop = {});
/// All that the format allows: fewer turns and entries, blank cells, a smaller board, lower
/// numbers.
void shrink_by_format(Shrinker& shrinker);

}  // namespace gridstep
