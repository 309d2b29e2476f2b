// What checking needs beside the rules: which inputs are legal, and how to make them.
#include "rules.hpp"

namespace gridstep::turtles {
namespace {

constexpr int largest_side = 20;
constexpr int most_turtles = 10;
// The judge's limits on K and P are not known, so solutions get only these.
constexpr int most_volcanoes = 10;
constexpr int least_threshold = 20;
constexpr int greatest_threshold = 200;

std::optional<Fault> find_fault(const Record& input) {
  const Grid<int> sea = input.grid("sea");
  const Cell refuge = bottom_right(sea.area());
  if (sea[refuge] == 1) return Fault{"sea", refuge.row, say::coral_on_refuge};
  for (const std::string_view list : {"turtles", "volcanoes"}) {
    const std::vector<Cell> cells = input.cells(list);
    if (const auto found = std::ranges::find(cells, refuge); found != cells.end())
      return Fault{list, static_cast<int>(found - cells.begin()), say::start_on_refuge};
  }
  return {};
}

bool is_past_our_limits(const Record& input) {
  const auto is_unusual = [](const Entry& volcano) {
    return volcano["P"] < least_threshold || volcano["P"] > greatest_threshold;
  };
  return input["K"] == 0 || input["K"] > most_volcanoes ||
         std::ranges::any_of(input.entries("volcanoes"), is_unusual);
}

/// An input in the making.
struct Chart {
  Grid<int> sea;
  std::vector<Cell> turtles;
  std::vector<Volcano> volcanoes;

  Cell refuge() const { return bottom_right(sea.area()); }

  Ways ways() const {
    return Ways::over(sea.area(), refuge(), steps, [this](Cell cell) { return sea[cell] == 0; });
  }

  bool is_free(Cell cell) const {
    return sea.contains(cell) && sea[cell] == 0 && cell != refuge() &&
           std::ranges::count(turtles, cell) == 0 &&
           std::ranges::count(volcanoes, cell, &Volcano::at) == 0;
  }

  Record input(const Format& format) const {
    std::vector<int> values;
    for (const Volcano& volcano : volcanoes)
      values.insert(values.end(), {volcano.at.row, volcano.at.col, volcano.threshold});
    Record record(format);
    record.set("sea", sea);
    record.set("turtles", turtles);
    record.set("volcanoes", values);
    return record;
  }
};

/// At least a third of the sea has a way to the refuge.
Chart scattered_coral(int side, Random& random) {
  for (;;) {
    Chart chart{Grid<int>(whole_grid(side, side))};
    const int coral_percent = random.pick({0, 10, 20, 25, 30, 40});
    for (const Cell cell : cells_of(chart.sea.area()))
      chart.sea[cell] = cell != chart.refuge() && random.percent(coral_percent) ? 1 : 0;
    if (std::ssize(chart.ways().reached()) > side * side / 3) return chart;
  }
}

/// Turtles that start far away live to see eruptions. A few start anywhere, even shut in.
void add_turtles(Chart& chart, int count, Random& random) {
  const std::vector<Cell> near_first = chart.ways().reached();
  const int last = static_cast<int>(near_first.size()) - 1;
  const int first = last * random.pick({0, 40, 70}) / 100;
  const std::vector<Cell> anywhere = cells_of(chart.sea.area());
  for (int tries = 10 * count; tries > 0 && std::ssize(chart.turtles) < count; --tries) {
    const Cell cell =
        random.percent(10) ? random.pick(anywhere) : near_first[random.between(first, last)];
    if (chart.is_free(cell)) chart.turtles.push_back(cell);
  }
}

/// Many are round, or at the edge of what kills one, two or three cells away.
int draw_threshold(int most, Random& random) {
  if (random.percent(10)) return random.pick({20, 21, 39, 40, 79, 80, 159, 160, 200});
  const int threshold = random.between(least_threshold, most);
  return random.percent(30) ? threshold - threshold % pressure_per_turn : threshold;
}

/// Chains need volcanoes in line with one another.
void add_volcanoes(Chart& chart, int count, Random& random) {
  const int side = chart.sea.area().width();
  const int most = std::clamp(side * random.pick({10, 15, 25}), 40, greatest_threshold);
  const int in_line_percent = random.pick({0, 50, 80});
  const std::vector<Cell> anywhere = cells_of(chart.sea.area());
  for (int tries = 20 * count; tries > 0 && std::ssize(chart.volcanoes) < count; --tries) {
    Cell cell = random.pick(anywhere);
    if (!chart.volcanoes.empty() && random.percent(in_line_percent)) {
      const Cell step = random.pick(steps);
      const int distance = random.pick({1, 1, 1, 2, 2, 3, 4});
      cell = random.pick(chart.volcanoes).at + step * distance;
    }
    if (chart.is_free(cell)) chart.volcanoes.push_back({cell, draw_threshold(most, random)});
  }
  random.shuffle(chart.volcanoes);
}

Chart random_chart(Random& random, Size size) {
  int side = largest_side;
  if (size == Size::tiny) side = random.pick({2, 3, 3, 4, 4, 4, 4, 5, 5, 5, 5, 5});
  if (size == Size::small) side = random.between(5, 9);
  if (size == Size::large) side = random.between(10, largest_side);
  const auto count = [&](int most) {
    if (size == Size::max || (size == Size::large && random.percent(40))) return most;
    return random.between(1, std::min(most, size == Size::tiny ? side : side + 2));
  };
  Chart chart = scattered_coral(side, random);
  add_turtles(chart, count(most_turtles), random);
  add_volcanoes(chart, count(most_volcanoes), random);
  return chart;
}

Record make_input(const Format& format, Random& random, Size size) {
  return random_chart(random, size).input(format);
}

std::string answer_of(const Chart& chart, const Format& format) {
  return played(Voyage(chart.input(format)), last_turn).answer();
}

/// A slip in the heat seldom changes a turtle's fate. Here one unit of a threshold does, though it
/// leaves the turns in which that volcano fills up as they are.
Record close_call(const Format& format, Random& random) {
  for (;;) {
    Chart chart = random_chart(random, random.percent(40) ? Size::tiny : Size::small);
    if (chart.turtles.empty() || chart.volcanoes.size() < 2) continue;
    int& threshold = chart.volcanoes.front().threshold;
    const int turns_to_fill = std::max(3, (threshold - 1) / pressure_per_turn + 1);
    threshold = turns_to_fill * pressure_per_turn;
    const std::string at_highest = answer_of(chart, format);
    threshold -= pressure_per_turn - 1;
    if (answer_of(chart, format) == at_highest) continue;
    while (answer_of(chart, format) != at_highest) ++threshold;
    threshold -= random.between(0, 1);
    random.shuffle(chart.volcanoes);
    return chart.input(format);
  }
}

/// The far end of a strong ray, with a weak volcano's help, is just enough to make a fossil.
Record faint_ray(const Format& format, Random& random) {
  for (;;) {
    Chart chart = scattered_coral(random.between(12, largest_side), random);
    add_turtles(chart, random.between(1, 3), random);
    if (chart.turtles.empty()) continue;
    const int threshold = random.pick({160, greatest_threshold});
    const int distance = random.between(4, 7);
    const Cell target =
        played(Voyage(chart.input(format)), threshold / pressure_per_turn).turtles.front().at;
    const Cell far = target + random.pick(steps) * distance;
    const Cell near = target + random.pick(steps);
    const int rest = deadly_heat - (threshold >> distance);
    if (!chart.is_free(far) || !chart.is_free(near) || 2 * rest < least_threshold) continue;

    chart.volcanoes = {{near, 2 * rest}};
    const std::string without_ray = answer_of(chart, format);
    chart.volcanoes.push_back({far, threshold});
    if (answer_of(chart, format) != without_ray) return chart.input(format);
  }
}

/// One channel that winds from the refuge over the whole sea.
Chart winding_channel(int side, bool is_upright) {
  Chart chart{Grid<int>(whole_grid(side, side))};
  for (const Cell cell : cells_of(chart.sea.area())) {
    const Cell back = chart.refuge() - cell;
    const int line = is_upright ? back.col : back.row;
    const int along = is_upright ? back.row : back.col;
    const int gap = line % 4 == 1 ? side - 1 : 0;
    chart.sea[cell] = line % 2 == 1 && along != gap ? 1 : 0;
  }
  return chart;
}

/// One turtle in a channel, `distance` steps from the refuge.
Record long_swim(const Format& format, Random& random, int distance) {
  constexpr int least_side = 15;  // For a channel of more than 101 cells.
  const int side = random.between(least_side, largest_side);
  Chart chart = winding_channel(side, random.percent(50));
  chart.turtles = {chart.ways().reached().at(distance)};
  add_volcanoes(chart, random.between(1, 4), random);
  return chart.input(format);
}

Record safe_long_swim(const Format& format, Random& random, int distance) {
  for (;;) {
    Record input = long_swim(format, random, distance);
    if (!played(Voyage(input), last_turn).turtles.front().is_fossil) return input;
  }
}

/// The turtle becomes a fossil after many eruptions, in the second half of the game.
Record late_fossil(const Format& format, Random& random) {
  for (;;) {
    Record input = long_swim(format, random, random.between(70, last_turn));
    const Voyage game = played(Voyage(input), last_turn);
    if (game.turtles.front().is_fossil && game.now > last_turn / 2) return input;
  }
}

std::vector<Generator> generators() {
  const auto just_in_time = [](const Format& format, Random& random) {
    return safe_long_swim(format, random, last_turn);
  };
  const auto too_late = [](const Format& format, Random& random) {
    return safe_long_swim(format, random, last_turn + 1);
  };
  std::vector<Generator> all = own_generators(make_input);
  add_generators(all, {{"close-call", Size::small, 120, close_call},
                       {"faint-ray", Size::large, 16, faint_ray},
                       {"late-fossil", Size::large, 4, late_fossil},
                       {"just-in-time", Size::large, 2, just_in_time},
                       {"too-late", Size::large, 2, too_late}});
  return all;
}

/// The turtles start where they are after `turns`, and each volcano needs `fewer` turns to fill.
void start_later(Record& input, int turns, int fewer) {
  const Voyage game = played(Voyage(input), turns);
  Chart chart{input.grid("sea")};
  for (const Turtle& turtle : game.turtles) {
    if (turtle.at != chart.refuge()) chart.turtles.push_back(turtle.at);
  }
  for (const Volcano& volcano : game.volcanoes)
    chart.volcanoes.push_back(
        {volcano.at, std::max(least_threshold, volcano.threshold - fewer * pressure_per_turn)});
  input = chart.input(input.format());
}

/// Takes off the rows and columns at the top left in which nothing stands.
void crop_to_the_pieces(Record& input) {
  const int side = input["N"];
  int gone = side - 2;
  for (const std::string_view list : {"turtles", "volcanoes"}) {
    for (const Cell cell : input.cells(list)) gone = std::min({gone, cell.row, cell.col});
  }
  keep_window(input, "N", rect_at({gone, gone}, side - gone, side - gone));
}

/// A turtle must meet an eruption, so its way gets shorter only with the volcanoes' waits.
void shorten_swim(Shrinker& shrinker) {
  for (int turns = 2 * shrinker.best()["N"]; turns > 0; --turns) {
    for (const int fewer : {turns, 0}) {
      if (shrinker.attempt([=](Record& input) {
            start_later(input, turns, fewer);
            crop_to_the_pieces(input);
          }))
        return;
    }
  }
}

void shrink(Shrinker& shrinker) {
  repeat(shrinker, [&shrinker] {
    shrinker.drop_entries();
    shorten_swim(shrinker);
    shrink_by_format(shrinker);
  });
  repeat(shrinker, [&shrinker] { crop_anywhere(shrinker, "N"); });
}

}  // namespace

Definition definition() {
  return {.aliases = {"a-little-sea-turtles-big-adventure"},
          .statement = say::statement,
          .format = format_text,
          .labels = {{"turtles", say::turtle_line}, {"volcanoes", say::volcano_line}},
          .start = start_game<Voyage>,
          .mistakes = mistakes,
          .fault = find_fault,
          .is_avoided = is_past_our_limits,
          .generators = generators,
          .shrink = shrink};
}

}  // namespace gridstep::turtles
