// What checking needs beside the rules: legal inputs, and wrong variants.
#include "rules.hpp"

namespace gridstep::turrets {
namespace {

std::optional<Fault> find_fault(const Record& input) {
  if (input.grid("powers").where(is_standing).size() >= 2) return {};
  return Fault{"powers", 0, say::too_few};
}

struct SplashHitsAttacker : Siege {
  using Siege::Siege;
  std::vector<Cell> splash(Run& run, Cell /*attacker*/, Cell target) const override {
    return Siege::splash(run, target, target);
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

struct GainsFirst : Siege {
  using Siege::Siege;
  std::pair<Cell, Cell> choose(Run& run) override {
    const auto [attacker, target] = Siege::choose(run);
    const bool is_now_strongest =
        powers[attacker] + area().height() + area().width() > powers[target];
    return {attacker, is_now_strongest ? attacker : target};
  }
};

struct AttackTimesStartAtOne : Siege {
  explicit AttackTimesStartAtOne(const Record& input) : Siege(input) {
    last_attack = Grid<int>(area(), 1);
  }
};

template <Cell... directions>
struct OtherOrder : Siege {
  using Siege::Siege;
  std::vector<Cell> laser_path(Cell attacker, Cell target) const override {
    return path_over_turrets(attacker, target, {directions...});
  }
};
using DownFirst = OtherOrder<toward::down, toward::right, toward::up, toward::left>;
using UpBeforeLeft = OtherOrder<toward::right, toward::down, toward::up, toward::left>;

bool is_taller(const Record& input) { return input["N"] > input["M"]; }
bool is_wider(const Record& input) { return input["N"] < input["M"]; }

/// Weak turrets break within a turn or two, and the answer, a maximum, then hides most of what
/// happened. Close powers that outlast a few hits show it.
void arrange(Record& input, Random& random) {
  Grid<int> powers = input.grid("powers");
  const int base = random.pick({0, 0, 0, 10, 20, 40, 100});
  for (const Cell cell : cells_of(powers.area())) {
    if (powers[cell] > 0 && powers[cell] < 1000) powers[cell] += base;
  }
  input.set("powers", powers);
}

/// One winding line of turrets, so that a laser is far longer than the board is wide.
Record winding_line(const Format& format, Random& random) {
  Record input = random_input(format, random, Size::max, {{"K", random.between(1, 6)}});
  Grid<int> powers(input.grid("powers").area());
  const int last = powers.area().right - 1;
  for (const Cell cell : cells_of(whole_grid(last + 1, last + 1))) {
    if (cell.row % 2 == 0 || cell.col == (cell.row % 4 == 1 ? last : 0))
      powers[cell] = random.between(100, 110);
  }
  powers[{0, 0}] = random.between(1, 99);
  powers[{last, random.between(0, last)}] = 111;
  input.set("powers", powers);
  return input;
}

std::vector<Generator> generators() {
  std::vector<Generator> all = usual_generators(arrange);
  mix_in(all.front(), 1, winding_line);
  return all;
}

std::vector<KnownMistake> mistakes() {
  return {{say::shell_hits_attacker,
           {playing<SplashHitsAttacker>(), only_when(say::attacker_is_spared)}},
          {say::no_stop_at_one_turret,
           {variant(say::no_stop_at_one_turret), only_when(say::one_is_left)}},
          {say::attacker_targets_itself, {playing<GainsFirst>()}},
          {say::attacker_tie, wrong_tie_breaks(say::attacker_keys)},
          {say::target_tie, wrong_tie_breaks(say::target_keys)},
          forked(say::target_counts_as_attacker),
          {say::initial_attack_time, {playing<AttackTimesStartAtOne>()}},
          {say::laser_order, {playing<DownFirst>(), playing<UpBeforeLeft>()}},
          {say::splash_misses_cells,
           {playing<SmallerSplash<is_across_edge>>(),
            playing<SmallerSplash<is_across_first_edge>>(), playing<SmallerSplash<is_in_line>>(),
            playing<SmallerSplash<is_diagonal>>(), only_when(say::shell)}},
          forked(say::laser_hits_attacker),
          {say::board_not_square, {when(is_taller), when(is_wider)}},
          {say::laser_length_cap, {when(say::winding_laser), only_when(say::far_laser)}},
          forked(say::hit_turret_repaired, 4),
          forked(say::attacker_repaired)};
}

}  // namespace

Definition definition() {
  return {.aliases = {"destroy-the-turret"},
          .statement = say::statement,
          .format = format_text,
          .start = start_game<Siege>,
          .mistakes = mistakes,
          .fault = find_fault,
          .generators = generators};
}

}  // namespace gridstep::turrets
