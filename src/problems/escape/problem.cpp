// Which inputs are legal, and how they are generated and shrunk.
#include "rules.hpp"

namespace gridstep::escape {
namespace {

constexpr int no_limit = std::numeric_limits<int>::max();
constexpr int period_column = 3;
constexpr Cell off_the_floor{-9, -9};

Rect block_of(const Space& space) { return rect_at(space.corner, space.side, space.side); }

std::optional<Fault> find_fault(const Record& input) {
  const Space space(input);
  const auto count = [&space](Mark mark) { return std::ranges::count(space.marks.values(), mark); };
  if (std::ranges::count(input.values("top"), start) != 1 || count(start) != 1)
    return Fault{"top", 0, say::one_start};
  if (count(exit_mark) != 1) return Fault{"floor", 0, say::one_exit};
  if (!space.rect_of(ground).contains(bottom_right(block_of(space))) ||
      space.marks.where([](int mark) { return mark == cube; }) != cells_of(block_of(space)))
    return Fault{"floor", space.corner.row, say::one_cube};
  const std::vector<Cell> gates = space.gates();
  if (gates.size() == 1 && space.marks[gates[0]] == open) return {};
  return Fault{"floor", gates.empty() ? space.corner.row : gates.back().row, say::one_gate};
}

/// Another reading of rule 1, which is no mistake. An input on which it matters is avoided.
struct AnomaliesStopEachOther : Escape {
  using Escape::Escape;
  bool can_grow_to(Cell cell) const override {
    return Escape::can_grow_to(cell) && covered[cell] == 0;
  }
};

/// Accepted solutions split on all of these.
bool is_avoided(const Record& input) {
  const Space space(input);
  const Rect ring = grown(block_of(space), 1);
  if (overlap(ring, space.rect_of(ground)) != ring) return true;
  std::vector<Cell> cells = input.cells("anomalies");
  for (const Cell cell : cells_of(ring)) {
    if (space.marks[cell] != obstacle && space.marks[cell] != cube && cell != space.gates()[0])
      return true;
  }
  cells.push_back(space.gates()[0]);
  std::ranges::sort(cells);
  return std::ranges::adjacent_find(cells) != cells.end() ||
         played(Escape(input), no_limit).result !=
             played(AnomaliesStopEachOther(input), no_limit).result;
}

Grid<int> obstacles(int side, int percent, Random& random) {
  Grid<int> marks(whole_grid(side, side));
  for (const Cell cell : cells_of(marks.area()))
    marks[cell] = random.percent(percent) ? obstacle : open;
  return marks;
}

void build_space(Record& input, int floor_side, int side, Random& random) {
  const int percent = random.pick({0, 10, 25, 40});
  for (int face = south; face <= top; ++face) {
    Grid<int> marks = obstacles(side, percent, random);
    if (face == top) marks[random.pick(cells_of(marks.area()))] = start;
    input.set(face_names.at(face), marks);
  }
  Grid<int> floor = obstacles(floor_side, random.pick({0, 0, 10, 20}), random);
  const Rect block = rect_at(
      random.pick(cells_of({1, 1, floor_side - side - 1, floor_side - side - 1})), side, side);
  for (const Cell cell : cells_of(grown(block, 1)))
    floor[cell] = block.contains(cell) ? cube : obstacle;
  if (const std::vector<Cell> free = floor.where(is_zero); !free.empty())
    floor[random.pick(free)] = exit_mark;
  input.set("floor", floor);
  const int face = random.between(south, west);
  floor[Space(input).foot(face, random.between(0, side - 1))] = open;
  input.set("floor", floor);
}

/// An anomaly matters only if it crosses the machine's way at about the time when that passes.
Record make_input(const Format& format, Random& random, Size size) {
  Record input(format);
  const std::array sides{random.between(5, 7), random.between(6, 10), random.between(8, 20), 20};
  const int floor_side = sides.at(static_cast<std::size_t>(size));
  const int most = std::min(10, floor_side - (size == Size::tiny ? 4 : 3));
  build_space(input, floor_side, size == Size::max ? most : random.between(2, std::max(2, most)),
              random);
  if (find_fault(input)) return input;
  const std::vector<Cell> route = played(Escape(input), no_limit).route();
  const Grid<int> floor = input.grid("floor");
  std::vector<int> rows;
  for (int left = size == Size::max ? 10 : random.between(1, size == Size::tiny ? 2 : 5); left > 0;
       --left) {
    const int way = random.between(0, 3);
    const int distance = random.between(1, 3);
    const int turn = random.between(0, std::max(0, static_cast<int>(route.size()) - 1));
    const Cell aimed =
        route.empty() ? off_the_floor : route[turn] - anomaly_steps.at(way) * distance;
    const bool is_aimed = floor.contains(aimed) && floor[aimed] == open;
    const Cell cell = is_aimed ? aimed : random.pick(floor.where(is_zero));
    const int period = is_aimed ? (turn + random.between(0, 3)) / distance
                                : random.between(1, random.pick({3, 12, 1000}));
    rows.insert(rows.end(), {cell.row, cell.col, way, std::max(1, period)});
  }
  input.set("anomalies", rows);
  // Few inputs should end for want of a way.
  if (route.empty() && random.percent(80)) input.set("F", 0);
  return input;
}

/// There are no turns to cut, so the exit comes nearer along the way.
void shorten_route(Shrinker& shrinker) {
  const Escape game = played(Escape(shrinker.best()), no_limit);
  for (const Cell cell : game.route()) {
    const auto move_exit = [&](Record& input) {
      Grid<int> floor = input.grid("floor");
      std::swap(floor[game.goal], floor[cell]);
      input.set("floor", floor);
    };
    if (game.space.face_of(cell) == ground && shrinker.attempt(move_exit)) return;
  }
}

/// Takes a row and a column out of the floor, and with `in_cube` out of the cube too.
void remove_lines(Record& input, Cell lines, bool in_cube) {
  const Space space(input);
  const auto without = [&input](std::string_view name, Cell gone) {
    const Grid<int> old = input.grid(name);
    std::vector<int> values;
    for (const Cell cell : cells_of(old.area())) {
      if (cell.row != gone.row && cell.col != gone.col) values.push_back(old[cell]);
    }
    input.tables[input.section_of(name)].width = old.area().width() - 1;
    input.set(name, values);
  };
  without("floor", lines);
  const Cell inner = lines - space.corner;
  for (int face = south; in_cube && face <= top; ++face) {
    const Cell edge = face == top ? Cell() : space.rim(face, 0);
    const int col = face % 2 == 0 ? std::abs(inner.col - edge.col) : std::abs(inner.row - edge.row);
    without(face_names.at(face), face == top ? inner : Cell{0, col});
  }
  for (const Slot slot : input.slots(Column::Kind::cell)) {
    const Cell cell = input.cell(slot);
    input.set(slot, cell - Cell{cell.row > lines.row ? 1 : 0, cell.col > lines.col ? 1 : 0});
  }
}

/// A shorter way needs anomalies that grow sooner.
bool crop(Shrinker& shrinker) {
  const Space space(shrinker.best());
  for (int sooner = 0; sooner <= 4; ++sooner) {
    for (const Cell lines : cells_of(space.rect_of(ground))) {
      const auto edit = [&](Record& input) {
        remove_lines(input, lines, block_of(space).contains(lines));
        Table& anomalies = input.tables[input.section_of("anomalies")];
        for (int row = 0; row < anomalies.rows(); ++row) anomalies.at(row, period_column) -= sooner;
      };
      if (shrinker.attempt(edit)) return true;
    }
  }
  return false;
}

void shrink(Shrinker& shrinker) {
  repeat(shrinker, [&shrinker] {
    shrinker.drop_entries();
    shorten_route(shrinker);
    if (crop(shrinker)) return;
    for (const int grid : shrinker.best().format().grids()) shrinker.blank_cells(grid, {obstacle});
  });
}

}  // namespace

Definition definition() {
  return {.aliases = {"escape-unknown-space"},
          .statement = say::statement,
          .format = format_text,
          .labels = {{"anomalies", say::anomaly_line}},
          .start = start_game<Escape>,
          .mistakes = mistakes,
          .fault = find_fault,
          .is_avoided = is_avoided,
          .generators = [] { return own_generators(make_input); },
          .shrink = shrink};
}

}  // namespace gridstep::escape
