// What checking needs beside the rules: which inputs are legal, and how to make them.
#include "rules.hpp"

namespace gridstep::seeker {
namespace {

std::optional<Fault> find_fault(const Record& input) {
  if (input["n"] % 2 == 0) return Fault{"n", 0, say::even_side};
  const std::vector<Cell> cells = input.cells("runners");
  const auto found = std::ranges::find(cells, centre_of(input["n"]));
  if (found == cells.end()) return {};
  return Fault{"runners", static_cast<int>(found - cells.begin()), say::runner_in_centre};
}

/// How many rings round the centre get runners and trees, below the largest size.
constexpr int busy_rings = 8;

/// All happens near the centre, and only on a small board does the seeker come back. Trees keep
/// runners alive until then.
Record make_input(const Format& format, Random& random, Size size) {
  const std::array sides{random.pick({5, 5, 5, 7}), random.pick({5, 5, 7, 9}),
                         2 * random.between(2, random.pick({6, 49})) + 1, 99};
  const int side = sides.at(static_cast<std::size_t>(size));
  const auto some_cells = [&](int most) {
    const int reach = size == Size::max ? side : busy_rings;
    std::vector<Cell> cells = shuffled_cells(
        overlap(whole_grid(side, side), grown(single_cell(centre_of(side)), reach)), random);
    const int count = size == Size::max ? most : random.between(1, most);
    cells.resize(std::min<std::size_t>(cells.size(), count));
    return cells;
  };
  std::vector<int> rows;
  for (const Cell cell : some_cells(size == Size::tiny ? 6 : side * side)) {
    if (cell != centre_of(side))
      rows.insert(rows.end(), {cell.row, cell.col, random.between(1, 2)});
  }
  Record input(format);
  input.set("n", side);
  input.set("runners", rows);
  input.set("trees",
            some_cells(size == Size::max ? side * side / 2 : random.pick({1, side, 3 * side})));
  input.set("k", size >= Size::large ? 100 : random.between(1, random.pick({4, 12, 50, 100})));
  return input;
}

/// Takes off the outer rings, with all that is on them.
void keep_rings(Record& input, int rings) {
  const int margin = input["n"] / 2 - rings;
  const Rect kept = grown(single_cell(centre_of(input["n"])), rings);
  for (const std::string_view list : {"runners", "trees"}) {
    const std::vector<Cell> cells = input.cells(list);
    for (int row = static_cast<int>(cells.size()) - 1; row >= 0; --row) {
      if (!kept.contains(cells[row])) input.erase_entries(input.section_of(list), row, 1);
    }
  }
  for (const Slot slot : input.slots(Column::Kind::cell))
    input.set(slot, input.cell(slot) - Cell{margin, margin});
  input.set("n", kept.height());
  if (input["h"] == 0) input.set("trees", std::vector{Cell{0, kept.width() - 1}});
}

void shrink(Shrinker& shrinker) {
  repeat(shrinker, [&shrinker] {
    shrinker.cut_turns();
    shrinker.lower(2, shrinker.best()["n"] / 2, keep_rings);
    shrinker.drop_entries();
  });
}

}  // namespace

Definition definition() {
  return {.aliases = {"hide-and-seek"},
          .statement = say::statement,
          .format = format_text,
          .labels = {{"runners", say::runner_line}, {"trees", say::tree_line}},
          .start = start_game<Hunt>,
          .mistakes = mistakes,
          .fault = find_fault,
          .generators = [] { return own_generators(make_input); },
          .shrink = shrink};
}

}  // namespace gridstep::seeker
