#include "kit/shrink.hpp"

#include <algorithm>
#include <numeric>

#include "kit/messages.hpp"

namespace gridstep {
namespace {

/// How large some numbers are in all. Their halves are added apart, so that no sum overflows.
struct Magnitude {
  std::int64_t high = 0;
  std::int64_t low = 0;

  void add(Value value) {
    constexpr Value half = Value{1} << 32;
    high += std::abs(value) / half;
    low += std::abs(value) % half;
  }
};

std::vector<std::size_t> filled_cells(const Record& input, int grid,
                                      const std::vector<int>& only = {}) {
  const Value blank = input.blank_of(grid);
  std::vector<std::size_t> cells;
  for (std::size_t at = 0; at < input.tables[grid].values.size(); ++at) {
    const Value value = input.tables[grid].values[at];
    if (only.empty() ? value != blank : std::ranges::count(only, value) > 0) cells.push_back(at);
  }
  return cells;
}

/// Equal values are lowered together first, since the failure may need their tie.
void lower_grid(Shrinker& shrinker, int grid) {
  const Value least = shrinker.best().blank_of(grid) + 1;
  const auto values = [&]() -> const std::vector<Value>& {
    return shrinker.best().tables[grid].values;
  };
  const auto halve = [=](Record& input) {
    for (Value& value : input.tables[grid].values)
      value = value > least || value < -1 ? std::midpoint(value < -1 ? 0 : least, value) : value;
  };
  for (bool gained = true; gained;) gained = shrinker.attempt(halve);
  for (const std::size_t cell : filled_cells(shrinker.best(), grid)) {
    shrinker.lower_value(least, values()[cell], [=](Record& input, Value value) {
      std::ranges::replace(input.tables[grid].values, Value{input.tables[grid].values[cell]},
                           value);
    });
    shrinker.lower_value(least, values()[cell], [=](Record& input, Value value) {
      input.tables[grid].values[cell] = value;
    });
  }
}

void shorten_word(Shrinker& shrinker, Slot slot) {
  const auto length_in = [slot](const Record& input) {
    int length = 0;
    while (length < slot.column->width() && input.at(slot, length) != 0) ++length;
    return length;
  };
  shrinker.drop_runs(length_in, [slot](Record& input, int first, int count) {
    Value* const end = &input.at(slot) + slot.column->width();
    std::fill(std::shift_left(&input.at(slot, first), end, count), end, 0);
  });
}

}  // namespace

Weight weight_of(const Record& input) {
  const Format& format = input.format();
  const std::int64_t turns = format.has_turns() ? input.turns() : 0;
  std::int64_t length = turns;
  std::int64_t filled = 0;
  Magnitude numbers;
  for (const Table& table : input.tables) length += std::ssize(table.values);
  for (const int grid : format.grids()) {
    filled += std::ssize(filled_cells(input, grid));
    for (const Value value : input.tables[grid].values) numbers.add(value);
  }
  for (const Slot slot : input.slots(Column::Kind::number)) {
    numbers.add(input.at(slot));
    if (!format.first_grid() && input.format().is_side(slot.place()))
      length += input.size_at(slot.place());
  }
  for (const Slot slot : input.slots(Column::Kind::id))
    numbers.add(input.at(slot) == slot.row + 1 ? 0 : 1);
  for (const Slot slot : input.slots(Column::Kind::letter))
    numbers.add(input.at(slot) == slot.column->letters[0] ? 0 : 1);
  for (const Slot slot : input.slots(Column::Kind::word)) {
    for (int at = 0; at < slot.column->width(); ++at) filled += input.at(slot, at) == 0 ? 0 : 1;
  }
  const std::vector<Slot> cells = input.slots(Column::Kind::cell);
  const Cell anchor = input.anchor();
  std::int64_t spread = 0;
  for (const Slot slot : cells) spread += manhattan(input.cell(slot), anchor);
  return {length,
          turns,
          filled,
          numbers.high,
          numbers.low,
          spread,
          std::int64_t{anchor.row} + anchor.col};
}

std::vector<Message> large_sizes(const Record& input) {
  std::vector<Message> clauses;
  for (const Slot slot : input.slots(Column::Kind::number)) {
    if (!input.format().is_size(slot.place())) continue;
    // Most things need a few pieces and turns to happen, and a few cells to happen on.
    const Value low = input.span_of(*slot.column).low;
    const Value few = input.format().is_side(slot.place()) && low < 4 ? 6 : 3;
    if (input.at(slot) > std::max(low, few))
      clauses.push_back(say::value_is(slot.column->name, input.at(slot)));
  }
  const std::optional<int> list = input.format().turn_list;
  if (list && !input.format().sections[*list].counter() && input.turns() > 6)
    clauses.push_back(say::has_turns(input.turns()));
  return clauses;
}

bool Shrinker::attempt(const Edit& edit) {
  Record input = best_;
  edit(input);
  if (!accept_(input)) return false;
  best_ = std::move(input);
  ++gains_;
  return true;
}

void Shrinker::lower(int low, int current, const std::function<void(Record&, int value)>& set) {
  lower_value(low, current,
              [&set](Record& input, Value value) { set(input, static_cast<int>(value)); });
}

void Shrinker::lower_value(Value low, Value current,
                           const std::function<void(Record&, Value)>& set) {
  for (int tries = 0; low < current; ++tries) {
    const Value reach = tries < 2 ? 0 : Value{1} << std::min(62, tries);
    const Value value = low + std::min(reach, std::midpoint(low, current) - low);
    if (attempt([&](Record& input) { set(input, value); })) {
      current = value;
    } else {
      low = value + 1;
    }
  }
}

void Shrinker::drop_runs(const std::function<int(const Record&)>& count,
                         const std::function<void(Record&, int first, int count)>& erase) {
  for (int run = count(best_); run > 0; run = std::min(run / 2, count(best_))) {
    for (int end = count(best_); end > 0; end = std::min(end - run, count(best_))) {
      const int first = std::max(0, end - run);
      attempt([&](Record& input) { erase(input, first, end - first); });
    }
  }
}

void repeat(const Shrinker& shrinker, const std::function<void()>& passes) {
  for (int before = -1; before != shrinker.gains();) {
    before = shrinker.gains();
    passes();
  }
}

void Shrinker::cut_turns() {
  if (!best_.format().has_turns()) return;
  lower(1, best_.turns(), [](Record& input, int kept) { input.set_turns(kept); });
  lower(1, best_.turns(),
        [this](Record& input, int kept) { skip_turns_(input, input.turns() - kept); });
}

void Shrinker::drop_entries() {
  for (int list = 0; list < std::ssize(best_.tables); ++list) {
    if (!best_.format().sections[list].is_list()) continue;
    drop_runs(
        [list](const Record& input) { return input.tables[list].rows(); },
        [list](Record& input, int first, int count) { input.erase_entries(list, first, count); });
  }
}

void Shrinker::blank_cells(int grid, const std::vector<int>& values) {
  drop_runs(
      [&](const Record& input) {
        return static_cast<int>(filled_cells(input, grid, values).size());
      },
      [&](Record& input, int first, int count) {
        const std::vector<std::size_t> cells = filled_cells(input, grid, values);
        for (int at = first; at < first + count; ++at)
          input.tables[grid].values[cells[at]] = input.blank_of(grid);
      });
}

void Shrinker::lower_numbers() {
  if (keep_numbers_) return;
  for (const int grid : best_.format().grids()) {
    if (best_.format().sections[grid].columns[0].kind == Column::Kind::number)
      lower_grid(*this, grid);
  }
  for (const Slot slot : best_.slots(Column::Kind::number)) {
    if (best_.format().is_size(slot.place())) continue;
    const auto [low, high] = best_.span_of(*slot.column);
    const int side = best_.at(slot) < 0 ? -1 : 1;  // A negative number is raised.
    lower_value(std::max<Value>(0, side < 0 ? -high : low), std::abs(best_.at(slot)),
                [=](Record& input, Value value) { input.at(slot) = side * value; });
  }
  for (const Slot slot : best_.slots(Column::Kind::word)) shorten_word(*this, slot);
  // Ids in order, and a word of one letter, are the easiest to read.
  for (const Column::Kind kind : {Column::Kind::id, Column::Kind::letter}) {
    attempt([kind](Record& input) {
      for (const Slot slot : input.slots(kind))
        input.at(slot) = kind == Column::Kind::id ? slot.row + 1 : slot.column->letters[0];
    });
  }
}

void shrink_by_format(Shrinker& shrinker) {
  const auto shrink_shape = [&shrinker] {
    shrinker.cut_turns();
    shrinker.drop_entries();
    for (const int grid : shrinker.best().format().grids()) shrinker.blank_cells(grid);
    shrink_board(shrinker);
    shrink_indices(shrinker);
  };
  repeat(shrinker, [&] {
    repeat(shrinker, shrink_shape);
    shrinker.lower_numbers();
  });
}

}  // namespace gridstep
