// Shrinking a number that others run up to, such as the vertices of a graph or the length of an
// array that queries point into.
#include <algorithm>

#include "kit/shrink.hpp"

namespace gridstep {
namespace {

/// What becomes of a line that names an index which goes.
enum class Fate { is_dropped, names_a_neighbour };

std::vector<Slot> indices_up_to(const Record& input, Place bound) {
  std::vector<Slot> slots = input.slots(Column::Kind::number);
  std::erase_if(slots,
                [bound](Slot slot) { return slot.column->ranges[0].high.first_number() != bound; });
  return slots;
}

/// Takes out `count` indices, from the one at `first` from 0, and closes the gap.
void remove_indices(Record& input, Place bound, Value first, Value count, Fate fate) {
  const Value left = input.at(bound) - count;
  std::map<int, std::vector<int>> dropped;
  for (const Slot slot : indices_up_to(input, bound)) {
    const auto [low, high] = input.span_of(*slot.column);
    const Value gap = Span{low, input.at(slot)}.width() - first;
    if (gap >= 0 && gap < count && fate == Fate::is_dropped &&
        input.format().sections[slot.section].is_list())
      dropped[slot.section].push_back(slot.row);
    input.at(slot) = std::min(high - count, input.at(slot) - std::clamp<Value>(gap, 0, count));
  }
  for (const auto& [list, rows] : dropped) input.erase_entries(list, rows);
  if (input.format().is_count(bound))
    input.erase_counted_by(bound, static_cast<int>(first), static_cast<int>(count));
  input.at(bound) = left;
}

/// Makes the two ends of an edge one vertex, which keeps a tree a tree.
void contract(Record& input, Place bound, std::size_t first_end) {
  const std::vector<Slot> slots = indices_up_to(input, bound);
  const Slot one = slots[first_end];
  const auto other =
      std::find_if(slots.begin() + static_cast<std::ptrdiff_t>(first_end) + 1, slots.end(),
                   [one](Slot slot) { return slot.section == one.section && slot.row == one.row; });
  if (other == slots.end() || !input.format().sections[one.section].is_list()) return;
  const auto [kept, gone] = std::minmax({input.at(one), input.at(*other)});
  if (kept == gone) return;
  for (const Slot slot : slots) input.at(slot) = input.at(slot) == gone ? kept : input.at(slot);
  const Value first = gone - input.span_of(*one.column).low;
  input.erase_entries(one.section, one.row, 1);
  remove_indices(input, bound, first, 1, Fate::names_a_neighbour);
}

}  // namespace

void shrink_indices(Shrinker& shrinker) {
  constexpr std::size_t most_to_contract = 60;
  const Format& format = shrinker.best().format();
  for (const Slot number : shrinker.best().slots(Column::Kind::number)) {
    const Place bound = number.place();
    if (format.sections[number.section].is_list() || !format.bounds_a_list(bound) ||
        format.is_side(bound))
      continue;
    // Indices that nothing names go first, since there may be a billion.
    shrinker.lower_value(std::max<Value>(0, shrinker.best().span_of(*number.column).low),
                         shrinker.best().at(bound), [bound](Record& input, Value kept) {
                           remove_indices(input, bound, kept, input.at(bound) - kept,
                                          Fate::is_dropped);
                         });
    for (const Fate fate : {Fate::is_dropped, Fate::names_a_neighbour}) {
      static constexpr int most_one_by_one = 2000;
      shrinker.drop_runs(
          [bound](const Record& input) { return std::min(input.size_at(bound), most_one_by_one); },
          [=](Record& input, int first, int count) {
            remove_indices(input, bound, first, count, fate);
          });
    }
    for (std::size_t end = 0;
         end < std::min(most_to_contract, indices_up_to(shrinker.best(), bound).size()); ++end)
      shrinker.attempt([=](Record& input) { contract(input, bound, end); });
  }
}

}  // namespace gridstep
