// Tree Eradication. The rules are numbered as in words.hpp.
#pragma once

#include "words.hpp"

namespace gridstep::trees {

inline constexpr std::string_view format_text = R"(
  n 5..20, m 1..1000, k 1..20, c 1..10
  cells: grid n n of -1..100
  turns m
)";

inline constexpr int wall = -1;
inline constexpr std::array diagonals{Cell{-1, -1}, Cell{-1, 1}, Cell{1, -1}, Cell{1, 1}};
/// An accepted solution marks its walls with 10,000.
inline constexpr int beyond_the_judges_tests = 9999;

/// The steps that are virtual are those that problem.cpp replaces.
struct Eradication : Simulation {
  int reach;
  int poison_years;
  Grid<std::int64_t> trees;
  Grid<int> poisoned_until;
  int year = 0;
  std::int64_t killed = 0;

  explicit Eradication(const Record& input)
      : reach(input["k"]),
        poison_years(input["c"]),
        trees(input.grid("cells").area()),
        poisoned_until(area(), -1) {
    std::ranges::copy(input.values("cells"), &trees[{0, 0}]);
  }

  void turn(Run& run) override {
    year = run.turn();
    const std::vector<Cell> parents = trees.where(is_positive);
    if (parents.empty()) {  // Rule 4
      run.announce(say::no_trees);
      run.show(say::spraying);
      return run.end(4);
    }

    // Rule 1
    for (const Cell cell : parents) trees[cell] += trees.count_beside(cell, is_positive);
    run.announce(say::grows, parents.size());
    run.show(say::growing);

    breed(run, parents);  // Rule 2
    run.show(say::breeding);

    // Rule 4
    const std::int64_t fewest = run.errs(say::sprays_empty_cell) ? 0 : 1;
    const auto centres = trees.where([=](std::int64_t count) { return count >= fewest; });
    const auto [centre, reason] = run.best(say::spray_keys, centres, [&](Cell cell) {
      std::int64_t count = 0;
      cover(run, cell, [&](Cell covered) { count += worth(run, covered); });
      if (killed + count > std::numeric_limits<int>::max()) throw Unplayable(say::total_too_large);
      if (trees[cell] >= beyond_the_judges_tests) run.judge_misses(say::huge_cell);
      return Rank{static_cast<int>(-count), cell.row, cell.col};
    });
    run.announce(say::sprays, centre, reason);
    spray(run, centre);  // Rule 5
    run.show(say::spraying);
  }

  /// Rule 2
  void breed(Run& run, const std::vector<Cell>& parents) {
    const Grid<std::int64_t> before = trees;
    const auto& seen = run.errs(say::breeding_not_at_once, 1) ? trees : before;
    for (const Cell parent : parents) {
      const std::vector<Cell> free = free_beside(run, parent, seen);
      const std::int64_t shares = run.errs(say::poisoned_cell_counted)
                                      ? seen.count_beside(parent, is_zero)
                                      : std::ssize(free);
      for (const Cell cell : free) {
        if (run.errs(say::breeding_not_at_once, 2)) trees[cell] = 0;
        trees[cell] += before[parent] / shares;
      }
      if (!free.empty()) run.note(say::seeds, parent, before[parent] / shares, free);
    }
    if (trees.values() == before.values()) run.announce(say::no_seedlings);
  }

  std::vector<Cell> free_beside(Run& run, Cell parent, const Grid<std::int64_t>& seen) const {
    std::vector<Cell> free;
    for (const Cell step : toward::clockwise) {
      if (!seen.contains(parent + step) || seen[parent + step] != 0) continue;
      if (is_poisoned(parent + step)) {
        run.situation(say::poison_refuses);
      } else {
        free.push_back(parent + step);
      }
    }
    return free;
  }

  /// Rule 3
  template <typename Visit>
  void cover(const Run& run, Cell centre, Visit visit) const {
    visit(centre);
    for (const Cell step : diagonals) {
      Cell cell = centre + step;
      for (int left = reach; left > 0 && trees.contains(cell); --left, cell = cell + step) {
        visit(cell);
        if (trees[cell] <= 0 && stops_ray(run, cell)) break;
      }
    }
  }

  /// For a cell without trees.
  bool stops_ray(const Run& run, Cell cell) const {
    if (trees[cell] == wall)
      return !run.errs(say::ray_never_stops, 1) && !run.errs(say::ray_never_stops, 3);
    if (is_poisoned(cell) && run.errs(say::ray_crosses_poison)) return false;
    return !run.errs(say::ray_never_stops, 2) && !run.errs(say::ray_never_stops, 3);
  }

  std::int64_t worth(const Run& run, Cell cell) const {
    return trees[cell] == wall && !run.errs(say::wall_counted) ? 0 : trees[cell];
  }

  /// Rule 5
  void spray(Run& run, Cell centre) {
    std::vector<Cell> covered;
    cover(run, centre, [&](Cell cell) { covered.push_back(cell); });
    const std::int64_t before = killed;
    for (const Cell cell : covered) {
      killed += worth(run, cell);
      if (trees[cell] == wall) run.aside(say::wall_stops_ray, cell);
      if (trees[cell] == wall && !run.errs(say::spray_erases_wall)) continue;
      if (trees[cell] == 0)
        run.note(is_poisoned(cell) ? say::poison_is_renewed : say::empty_cell_stops_ray, cell);
      poison(cell);
      trees[cell] = 0;
      run.mark(say::spray_piece, cell);
    }
    run.mark(say::centre_box, single_cell(centre));
    run.announce(say::kills, killed - before, year + poison_years);
  }

  virtual void poison(Cell cell) { poisoned_until[cell] = year + poison_years; }
  bool is_poisoned(Cell cell) const { return poisoned_until[cell] >= year; }

  std::string answer() const override { return line_of({killed}); }
  Rect area() const final { return trees.area(); }
  void introduce(Run& run) const override { run.announce(say::opening, reach, poison_years); }
  void conclude(Run& run) const override { run.announce(say::summary, killed); }

  void draw(Drawing& drawing) const override {
    drawing.add(say::wall_piece, trees.where([](std::int64_t count) { return count == wall; }));
    drawing.numbers(say::tree_piece, [this](Cell cell) { return static_cast<int>(trees[cell]); });
    for (const Cell cell : poisoned_until.where([this](int last) { return last >= year; }))
      drawing.add(say::poison_piece, cell, {.label = std::to_string(poisoned_until[cell])});
    drawing.total(say::killed_total, killed);
  }

  /// Poison cannot be written.
  void save(Record& input) const override {
    input.set("cells", std::vector<int>(trees.values().begin(), trees.values().end()));
  }
};

}  // namespace gridstep::trees
