// The wrong variants of the game, by which mistakes are known.
#include "rules.hpp"

namespace gridstep::trees {
namespace {

struct SparesEmptyCells : Eradication {
  using Eradication::Eradication;
  void poison(Cell cell) override {
    if (trees[cell] > 0) Eradication::poison(cell);
  }
};

struct RayCrossesPoison : Eradication {
  using Eradication::Eradication;
  bool stops_ray(Cell cell) const override {
    return Eradication::stops_ray(cell) && !is_poisoned(cell);
  }
};

struct RayCrossesWalls : Eradication {
  using Eradication::Eradication;
  bool stops_ray(Cell cell) const override { return trees[cell] == 0; }
};

struct RayCrossesEmptyCells : Eradication {
  using Eradication::Eradication;
  bool stops_ray(Cell cell) const override { return trees[cell] == wall; }
};

struct RayCrossesEverything : Eradication {
  using Eradication::Eradication;
  bool stops_ray(Cell /*cell*/) const override { return false; }
};

struct ErasesWalls : Eradication {
  using Eradication::Eradication;
  void spray_cell(Run& run, Cell cell) override {
    Eradication::spray_cell(run, cell);
    if (trees[cell] != wall) return;
    poison(cell);
    trees[cell] = 0;
    run.mark(say::spray_piece, cell);
  }
};

struct CountsWallAsMinusOne : Eradication {
  using Eradication::Eradication;
  std::int64_t trees_on(Cell cell) const override { return trees[cell]; }
};

struct SpraysEmptyCells : Eradication {
  using Eradication::Eradication;
  std::vector<Cell> possible_centres() const override {
    return trees.where([](std::int64_t count) { return count != wall; });
  }
};

struct NeverRenewsPoison : Eradication {
  using Eradication::Eradication;
  void poison(Cell cell) override {
    if (!is_poisoned(cell)) Eradication::poison(cell);
  }
};

struct AddsUpPoisonYears : Eradication {
  using Eradication::Eradication;
  void poison(Cell cell) override {
    if (!is_poisoned(cell)) return Eradication::poison(cell);
    poisoned_until[cell] += poison_years;
  }
};

struct SharesWithPoisonedCells : Eradication {
  using Eradication::Eradication;
  std::int64_t share_of(Cell parent, const std::vector<Cell>& /*free*/) const override {
    return trees[parent] / trees.count_beside(parent, is_zero);
  }
};

/// Each gift is planted at once, so later cells find its cells taken.
struct BreedsOneByOne : Eradication {
  using Eradication::Eradication;
  Gift gift_of(Run& run, Cell parent) override {
    plant(Eradication::gift_of(run, parent));
    return {};
  }
};

struct KeepsOnlyLastGift : Eradication {
  using Eradication::Eradication;
  void plant(const Gift& gift) override {
    for (const Cell cell : gift.cells) trees[cell] = gift.count;
  }
};

Form off_by(std::string_view name, int error) {
  return misreading([=](Record& input) { input.set(name, input[name] + error); });
}

}  // namespace

std::vector<KnownMistake> mistakes() {
  return {{say::no_trees_left, {when(say::no_trees)}},
          {say::end_cell_not_poisoned, {playing<SparesEmptyCells>()}},
          {say::ray_crosses_poison, {playing<RayCrossesPoison>()}},
          {say::ray_never_stops,
           {playing<RayCrossesWalls>(), playing<RayCrossesEmptyCells>(),
            playing<RayCrossesEverything>()}},
          {say::spray_erases_wall, {playing<ErasesWalls>()}},
          {say::wall_counted, {playing<CountsWallAsMinusOne>()}},
          {say::sprays_empty_cell, {playing<SpraysEmptyCells>()}},
          {say::poison_duration, {off_by("c", -1), off_by("c", 1)}},
          {say::poison_not_renewed, {playing<NeverRenewsPoison>(), playing<AddsUpPoisonYears>()}},
          {say::poisoned_cell_counted, {playing<SharesWithPoisonedCells>()}},
          {say::breeding_not_at_once, {playing<BreedsOneByOne>(), playing<KeepsOnlyLastGift>()}},
          {say::ray_length, {off_by("k", -1), off_by("k", 1), off_by("k", longest_reach)}},
          {say::spray_tie, wrong_tie_breaks(say::spray_keys)}};
}

}  // namespace gridstep::trees
