// What checking needs beside the rules: which inputs are legal, and how to make them.
#include "rules.hpp"

namespace gridstep::tails {
namespace {

constexpr int smallest_team = 3;
/// The generator draws this many rectangles at most, and bends those that fit into tracks.
constexpr int most_tries = 60;
constexpr int longest_rectangle = 9;

/// The first cell that does not have exactly two neighbours on a track.
std::optional<Cell> find_fork(const Grid<int>& cells) {
  for (const Cell cell : cells.where(is_positive)) {
    if (cells.count_beside(cell, is_positive) != 2) return cell;
  }
  return {};
}

std::optional<Fault> find_fault(const Record& input) {
  const Grid<int> cells = input.grid("cells");
  if (const std::optional<Cell> cell = find_fork(cells))
    return Fault{"cells", cell->row, say::not_a_loop(cell_name(*cell, 1))};
  const std::vector<Team> teams = teams_on(cells);
  Grid<int> proper(cells.area());
  for (const Team& team : teams) {
    if (team.size >= smallest_team) team.write(proper);
  }
  for (const Cell cell : cells_of(cells.area())) {
    if (cells[cell] != proper[cell])
      return Fault{"cells", cell.row, say::not_a_team(cell_name(cell, 1))};
  }
  if (std::ssize(teams) == input["m"]) return {};
  return Fault{"m", 0, say::other_count(input["m"], teams.size())};
}

std::vector<Cell> ring_of(Rect rect) {
  std::vector<Cell> ring;
  Cell at = top_left(rect);
  for (const Cell step : {toward::right, toward::down, toward::left, toward::up}) {
    for (; rect.contains(at + step); at = at + step) ring.push_back(at);
  }
  return ring;
}

/// Folds a corner in or out, or pushes a straight part aside.
std::vector<Cell> bent(std::vector<Cell> track, Random& random) {
  std::ranges::rotate(track, track.begin() + random.between(0, static_cast<int>(track.size()) - 1));
  if (track[1] - track[0] != track[2] - track[1]) {
    track[1] = track[0] + track[2] - track[1];
    return track;
  }
  const Cell aside = turned_right(track[1] - track[0]) * random.pick({-1, 1});
  track[1] = track[1] + aside;
  track.insert(track.begin() + 2, track[2] + aside);
  track.insert(track.begin() + 1, track[0] + aside);
  return track;
}

bool fits(const std::vector<Cell>& track, Grid<int> cells) {
  for (const Cell cell : track) {
    if (!cells.contains(cell) || std::exchange(cells[cell], free_track) != 0) return false;
  }
  return std::ranges::all_of(track,
                             [&](Cell cell) { return cells.count_beside(cell, is_positive) == 2; });
}

Record make_input(const Format& format, Random& random, Size size) {
  Record input = random_input(format, random, size);
  const int side = size == Size::tiny ? random.between(3, 6) : input["n"];
  Grid<int> cells(whole_grid(side, side));
  const int longest = std::min(side, longest_rectangle);
  int count = 0;
  for (int tries = 0; tries < most_tries && count < input["m"]; ++tries) {
    const Cell extent{random.between(2, longest), random.between(2, longest)};
    const Cell corner{random.between(0, side - extent.row), random.between(0, side - extent.col)};
    std::vector<Cell> track = ring_of(rect_at(corner, extent.row, extent.col));
    if (!fits(track, cells)) continue;
    for (int left = random.pick({0, side, 4 * side}); left > 0; --left) {
      if (const std::vector<Cell> other = bent(track, random); fits(other, cells)) track = other;
    }
    const int length = static_cast<int>(track.size());
    std::ranges::rotate(track, track.begin() + random.between(0, length - 1));
    if (random.percent(50)) std::ranges::reverse(track);
    Team{track, random.percent(25) ? length : random.between(smallest_team, length)}.write(cells);
    ++count;
  }
  input.set("cells", cells);
  input.set("m", count);
  if (size < Size::large) input.set("k", random.between(1, side * random.pick({1, 4, 4, 10})));
  return input;
}

void drop_teams(Record& input, int first, int count) {
  Catch game(input);
  game.teams.erase(game.teams.begin() + first, game.teams.begin() + first + count);
  game.save(input);
}

void shrink(Shrinker& shrinker) {
  repeat(shrinker, [&shrinker] {
    shrinker.cut_turns();
    shrinker.drop_runs([](const Record& input) { return input["m"]; }, drop_teams);
    crop_anywhere(shrinker, "n");
  });
}

}  // namespace

Definition definition() {
  return {.aliases = {"tail-catch-play"},
          .statement = say::statement,
          .format = format_text,
          .start = start_game<Catch>,
          .mistakes = mistakes,
          .fault = find_fault,
          .generators = [] { return own_generators(make_input); },
          .shrink = shrink};
}

}  // namespace gridstep::tails
