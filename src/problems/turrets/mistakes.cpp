// The wrong variants of the game, by which mistakes are known.
#include "rules.hpp"

namespace gridstep::turrets {
namespace {

struct SplashHitsAttacker : Siege {
  using Siege::Siege;
  std::vector<Cell> splash(Run& run, Cell /*attacker*/, Cell target) const override {
    return Siege::splash(run, target, target);
  }
};

struct PlaysOnWithOneTurret : Siege {
  using Siege::Siege;
  void end_if_one_is_left(Run& run) const override {
    if (standing().size() == 1) run.note(say::one_is_left);
  }
};

/// The attacker gains before the target is chosen, and so may be the strongest itself.
struct GainsFirst : Siege {
  using Siege::Siege;
  std::pair<Cell, Cell> choose(Run& run) override {
    const auto [attacker, target] = Siege::choose(run);
    const bool is_now_strongest = powers[attacker] + gain() > powers[target];
    return {attacker, is_now_strongest ? attacker : target};
  }
};

struct CountsTargetAsAttacker : Siege {
  using Siege::Siege;
  std::pair<Cell, Cell> choose(Run& run) override {
    const auto [attacker, target] = Siege::choose(run);
    last_attack[target] = run.turn();
    return {attacker, target};
  }
};

struct AttackTimesStartAtOne : Siege {
  explicit AttackTimesStartAtOne(const Record& input) : Siege(input) {
    last_attack = Grid<int>(area(), 1);
  }
};

struct TriesDownFirst : Siege {
  using Siege::Siege;
  std::array<Cell, 4> laser_directions() const override {
    return {toward::down, toward::right, toward::up, toward::left};
  }
};

struct TriesUpBeforeLeft : Siege {
  using Siege::Siege;
  std::array<Cell, 4> laser_directions() const override {
    return {toward::right, toward::down, toward::up, toward::left};
  }
};

/// Leaves out the cells for which `is_spared` holds.
template <bool (*is_spared)(Cell cell, Cell attacker, Cell target)>
struct SmallerSplash : Siege {
  using Siege::Siege;
  std::vector<Cell> splash(Run& run, Cell attacker, Cell target) const override {
    std::vector<Cell> cells = Siege::splash(run, attacker, target);
    std::erase_if(cells, [=](Cell cell) { return is_spared(cell, attacker, target); });
    return cells;
  }
};

bool is_in_line(Cell cell, Cell attacker, Cell /*target*/) {
  return cell.row == attacker.row || cell.col == attacker.col;
}
bool is_across_edge(Cell cell, Cell /*attacker*/, Cell target) {
  return chebyshev(cell, target) > 1;
}
/// In C++ and Java, -1 % n is -1.
bool is_across_first_edge(Cell cell, Cell /*attacker*/, Cell target) {
  return cell.row > target.row + 1 || cell.col > target.col + 1;
}
bool is_diagonal(Cell cell, Cell /*attacker*/, Cell target) {
  return !is_in_line(cell, target, {});
}

struct LaserHitsAttacker : Siege {
  using Siege::Siege;
  std::vector<Cell> fire_laser(Run& run, Cell attacker, const std::vector<Cell>& path) override {
    std::vector<Cell> victims = Siege::fire_laser(run, attacker, path);
    hit(run, attacker, powers[attacker] / 2);
    return victims;
  }
};

bool is_taller(const Record& input) { return input["N"] > input["M"]; }
bool is_wider(const Record& input) { return input["N"] < input["M"]; }

struct RepairsLaserPath : Siege {
  using Siege::Siege;
  std::vector<Cell> fire_laser(Run& run, Cell attacker, const std::vector<Cell>& path) override {
    Siege::fire_laser(run, attacker, path);
    return {path.back()};
  }
};

struct RepairsSplash : Siege {
  using Siege::Siege;
  std::vector<Cell> drop_shell(Run& run, Cell attacker, Cell target) override {
    Siege::drop_shell(run, attacker, target);
    return {target};
  }
};

struct RepairsLaserTarget : Siege {
  using Siege::Siege;
  std::vector<Cell> fire_laser(Run& run, Cell attacker, const std::vector<Cell>& path) override {
    std::vector<Cell> victims = Siege::fire_laser(run, attacker, path);
    std::erase(victims, path.back());
    return victims;
  }
};

struct RepairsShellTarget : Siege {
  using Siege::Siege;
  std::vector<Cell> drop_shell(Run& run, Cell attacker, Cell target) override {
    std::vector<Cell> victims = Siege::drop_shell(run, attacker, target);
    std::erase(victims, target);
    return victims;
  }
};

struct RepairsAttacker : Siege {
  using Siege::Siege;
  bool took_part(Cell cell, Cell attacker, const std::vector<Cell>& victims) const override {
    return cell != attacker && Siege::took_part(cell, attacker, victims);
  }
};

}  // namespace

std::vector<KnownMistake> mistakes() {
  return {
      {say::shell_hits_attacker,
       {playing<SplashHitsAttacker>(), only_when(say::attacker_is_spared)}},
      {say::no_stop_at_one_turret, {playing<PlaysOnWithOneTurret>(), only_when(say::one_is_left)}},
      {say::attacker_targets_itself, {playing<GainsFirst>()}},
      {say::attacker_tie, wrong_tie_breaks(say::attacker_keys)},
      {say::target_tie, wrong_tie_breaks(say::target_keys)},
      {say::target_counts_as_attacker, {playing<CountsTargetAsAttacker>()}},
      {say::initial_attack_time, {playing<AttackTimesStartAtOne>()}},
      {say::laser_order, {playing<TriesDownFirst>(), playing<TriesUpBeforeLeft>()}},
      {say::splash_misses_cells,
       {playing<SmallerSplash<is_across_edge>>(), playing<SmallerSplash<is_across_first_edge>>(),
        playing<SmallerSplash<is_in_line>>(), playing<SmallerSplash<is_diagonal>>(),
        only_when(say::shell)}},
      {say::laser_hits_attacker, {playing<LaserHitsAttacker>()}},
      {say::board_not_square, {when(is_taller), when(is_wider)}},
      {say::laser_length_cap, {when(say::winding_laser), only_when(say::far_laser)}},
      {say::hit_turret_repaired,
       {playing<RepairsLaserPath>(), playing<RepairsSplash>(), playing<RepairsLaserTarget>(),
        playing<RepairsShellTarget>()}},
      {say::attacker_repaired, {playing<RepairsAttacker>()}}};
}

}  // namespace gridstep::turrets
