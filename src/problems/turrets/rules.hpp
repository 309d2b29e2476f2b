// Destroy the Turret. The rules are numbered as in words.hpp.
#pragma once

#include "words.hpp"

namespace gridstep::turrets {

inline constexpr std::string_view format_text = R"(
  N 4..10, M 4..10, K 1..1000
  powers: grid N M of 0..5000
  turns K
)";

inline constexpr int most_power = 5000;

inline bool is_standing(int power) { return power > 0; }

/// The steps that are virtual are those that problem.cpp replaces.
struct Siege : Simulation {
  Grid<int> powers;
  Grid<int> last_attack;

  explicit Siege(const Record& input) : powers(input.grid("powers")), last_attack(area()) {}

  void turn(Run& run) override {
    // Rule 1
    const auto [attacker, target] = choose(run);
    if (powers[attacker] > most_power) run.judge_avoids(say::all_too_strong);

    // Rule 2
    powers[attacker] += area().height() + area().width();
    last_attack[attacker] = run.turn();
    if (run.errs(say::target_counts_as_attacker)) last_attack[target] = run.turn();
    run.announce(say::gains, area().height() + area().width(), powers[attacker]);
    run.mark(say::attacker_box, single_cell(attacker));
    run.mark(say::target_box, single_cell(target));
    run.show(say::choose);

    // Rules 3 and 4
    std::vector<Cell> others = laser_path(attacker, target);
    const bool is_laser = !others.empty();
    if (is_laser) {
      tell_path(run, attacker, others);
      others.pop_back();
    } else {
      run.announce(say::shell, target);
      others = splash(run, attacker, target);
    }
    const int power = powers[attacker];
    hit(run, target, power);
    for (const Cell cell : others) hit(run, cell, power / 2);
    if (is_laser && run.errs(say::laser_hits_attacker)) hit(run, attacker, power / 2);
    run.mark(say::attacker_box, single_cell(attacker));
    run.show(is_laser ? say::laser : say::bomb);

    // Rule 6
    if (run.errs(say::hit_turret_repaired, is_laser ? 1 : 2)) others.clear();
    if (!run.errs(say::hit_turret_repaired, is_laser ? 3 : 4)) others.push_back(target);
    if (!run.errs(say::attacker_repaired)) others.push_back(attacker);
    repair(run, others);
    run.show(say::repair);

    // Rule 7
    if (standing().size() == 1) run.note(say::one_is_left);
    if (standing().size() == 1 && !run.errs(say::no_stop_at_one_turret)) run.end(7);
  }

  /// Rule 1
  virtual std::pair<Cell, Cell> choose(Run& run) {
    const std::vector<Cell> turrets = standing();
    const auto [attacker, why_weakest] = run.best(say::attacker_keys, turrets, [&](Cell cell) {
      return Rank{powers[cell], -last_attack[cell], -(cell.row + cell.col), -cell.col};
    });
    const auto [target, why_strongest] = run.best(say::target_keys, turrets, [&](Cell cell) {
      return Rank{-powers[cell], last_attack[cell], cell.row + cell.col, cell.col};
    });
    run.announce(say::attacks, attacker, powers[attacker], why_weakest);
    run.announce(say::is_target, target, powers[target], why_strongest);
    return {attacker, target};
  }

  /// Rule 3
  virtual std::vector<Cell> laser_path(Cell attacker, Cell target) const {
    return path_over_turrets(attacker, target,
                             {toward::right, toward::down, toward::left, toward::up});
  }

  std::vector<Cell> path_over_turrets(Cell from, Cell to,
                                      const std::array<Cell, 4>& directions) const {
    const auto move = [this](Cell at, Cell step) {
      const Cell next = wrapped_around(at + step, area());
      return is_standing(powers[next]) ? next : at;
    };
    return Ways(area(), from, directions, move).path_to(to);
  }

  static void tell_path(Run& run, Cell attacker, const std::vector<Cell>& path) {
    run.announce(path.size() == 1 ? say::short_laser : say::long_laser, attacker, path);
    run.mark_path(say::laser_piece, attacker, path);
    if (path.size() > 10) run.situation(path.size() > 20 ? say::winding_laser : say::far_laser);
    for (Cell from = attacker; const Cell cell : path) {
      if (manhattan(std::exchange(from, cell), cell) > 1) run.situation(say::laser_wraps);
    }
  }

  /// Rule 4
  virtual std::vector<Cell> splash(Run& run, Cell attacker, Cell target) const {
    std::vector<Cell> cells;
    for (const Cell step : toward::all_eight) {
      const Cell cell = wrapped_around(target + step, area());
      if (!is_standing(powers[cell])) continue;
      if (cell != target + step) run.situation(say::splash_wraps);
      if (cell == attacker) run.note(say::attacker_is_spared, attacker);
      if (cell != attacker) cells.push_back(cell);
    }
    return cells;
  }

  /// Rule 5
  void hit(Run& run, Cell cell, int damage) {
    const int left = powers[cell] - damage;
    powers[cell] = std::max(0, left);
    run.note(left > 0 ? say::is_hit : say::breaks, cell, damage, left);
    if (left == 0) run.situation(say::breaks_exactly);
    run.mark(say::hit_piece, cell);
  }

  /// Rule 6
  void repair(Run& run, const std::vector<Cell>& involved) {
    int repaired = 0;
    for (const Cell cell : standing()) {
      if (std::ranges::count(involved, cell) > 0) continue;
      ++powers[cell];
      ++repaired;
    }
    run.announce(repaired > 0 ? say::repaired : say::none_repaired, repaired);
  }

  std::vector<Cell> standing() const { return powers.where(is_standing); }

  std::string answer() const override { return line_of({strongest()}); }
  Rect area() const final { return powers.area(); }
  void save(Record& input) const override { input.set("powers", powers); }
  int strongest() const { return std::ranges::max(powers.values()); }

  void introduce(Run& run) const override {
    run.announce(say::opening, standing().size(), run.turns());
  }

  void conclude(Run& run) const override { run.announce(say::summary, strongest()); }

  void draw(Drawing& drawing) const override {
    drawing.numbers(say::turret_piece, [this](Cell cell) { return powers[cell]; });
    drawing.total(say::power_total, strongest());
  }
};

}  // namespace gridstep::turrets
