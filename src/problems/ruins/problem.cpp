// What checking needs beside the rules: legal inputs, generators and shrinking.
#include "rules.hpp"

namespace gridstep::ruins {
namespace {

// These are limits of the format.
constexpr int most_turns = 10;
constexpr int most_kinds = 7;
constexpr int fewest_spares = 10;
constexpr int most_spares = 300;

std::optional<Fault> find_fault(const Record& input) {
  const std::vector<Cell> cells = grouped(input.grid("pieces"));
  if (cells.empty()) return {};
  return Fault{"pieces", cells[0].row, say::starts_with_group(cell_name(cells[0], 1))};
}

/// Fewer kinds of piece give more ties and longer chains. The list is then cut to what is needed.
Record make_input(const Format& format, Random& random, Size size) {
  const int kinds = size == Size::max ? most_kinds : random.between(4, most_kinds);
  Grid<int> pieces(board);
  for (std::vector<Cell> open = cells_of(board); !open.empty(); open = grouped(pieces)) {
    for (const Cell cell : open) pieces[cell] = random.between(1, kinds);
  }
  std::vector<int> spares(most_spares);
  for (int& spare : spares) spare = random.between(1, size == Size::tiny ? most_kinds : kinds);
  Record input(format);
  input.set("K", size == Size::tiny ? random.between(1, 3) : random.between(1, most_turns));
  if (size >= Size::large) input.set("K", most_turns);
  input.set("pieces", pieces);
  input.set("spares", spares);
  if (size >= Size::large) return input;
  try {
    const std::size_t needed = played(Excavation(input), input.turns()).used;
    spares.resize(
        std::clamp<std::size_t>(needed + random.pick({0, 5, 10, 20}), fewest_spares, most_spares));
  } catch (const Unplayable&) {
    return input;
  }
  input.set("spares", spares);
  return input;
}

/// No piece is blank, and so lower pieces are no easier to read.
void shrink(Shrinker& shrinker) {
  repeat(shrinker, [&shrinker] {
    shrinker.cut_turns();
    shrinker.drop_entries();
  });
}

}  // namespace

Definition definition() {
  return {.aliases = {"ancient-ruin-exploration"},
          .statement = say::statement,
          .format = format_text,
          .labels = {{"spares", say::spare_line}},
          .start = start_game<Excavation>,
          .mistakes = mistakes,
          .fault = find_fault,
          .generators = [] { return own_generators(make_input); },
          .shrink = shrink,
          .traits = [](const Record&) { return std::vector<Message>(); }};
}

}  // namespace gridstep::ruins
