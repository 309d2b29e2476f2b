// The wrong variants of the rules, by which mistakes are known.
#include "rules.hpp"

namespace gridstep::bread {
namespace {

/// A cell with no way to the store has a distance of -1, and so looks the nearest.
struct StepsToCutOffCell : Errand {
  using Errand::Errand;
  bool can_step_to(const Ways& /*ways*/, Cell cell) const override { return is_open(cell); }
};

struct StartsAtCutOffCamp : Errand {
  using Errand::Errand;
  bool can_start_at(const Ways& /*ways*/, Cell camp) const override { return is_open(camp); }
};

/// Takes the first camp that a search from the store finds.
struct TakesFirstCampFound : Errand {
  using Errand::Errand;
  Rank camp_rank(const Ways& ways, Cell camp) const override {
    return {static_cast<int>(std::ranges::find(ways.reached(), camp) - ways.reached().begin())};
  }
};

using StepOrder = std::array<Cell, 4>;

struct PrefersStepsInOrder : Errand {
  StepOrder order;

  PrefersStepsInOrder(const Record& input, const StepOrder& its_order)
      : Errand(input), order(its_order) {}
  int preference(Cell step) const override {
    return static_cast<int>(std::ranges::find(order, step) - order.begin());
  }
};

/// Learners' templates have these tables of directions.
std::vector<Form> wrong_step_orders() {
  using namespace toward;
  std::vector<Form> forms = wrong_tie_breaks(say::step_keys);
  for (const StepOrder& order : {StepOrder{up, down, left, right}, StepOrder{up, right, down, left},
                                 StepOrder{up, left, down, right}})
    forms.insert(forms.begin(), playing_with<PrefersStepsInOrder>(order));
  return forms;
}

struct ClosesStoresLast : Errand {
  using Errand::Errand;
  void play_minute(Run& run) override {
    move_everyone(run);
    show_walk(run);
    let_next_person_in(run);
    close_stores(run);
  }
};

struct ClosesStoreAtOnce : Errand {
  using Errand::Errand;
  void walk(Run& run, Person& person) override {
    Errand::walk(run, person);
    close_stores(run);
  }
};

Ways ways_over_all_cells(Rect board, Cell store) {
  return Ways::over(board, store, steps, [](Cell /*cell*/) { return true; });
}

struct StepsByStraightDistance : Errand {
  using Errand::Errand;
  Ways ways_to_store(const Person& person) const override {
    return person.is_walking ? ways_over_all_cells(area(), person.store)
                             : Errand::ways_to_store(person);
  }
};

struct ChoosesCampByStraightDistance : Errand {
  using Errand::Errand;
  Ways ways_to_store(const Person& person) const override {
    return person.is_walking ? Errand::ways_to_store(person)
                             : ways_over_all_cells(area(), person.store);
  }
};

/// A person overlooks the cells that close after their first step.
struct KeepsRoute : Errand {
  using Errand::Errand;
  std::map<int, Grid<int>> closed_at_start;
  void walk(Run& run, Person& person) override {
    Grid<int>& remembered = closed_at_start.try_emplace(person.number, closed).first->second;
    std::swap(closed, remembered);
    Errand::walk(run, person);
    std::swap(closed, remembered);
  }
};

struct LeavesStoreOpen : Errand {
  using Errand::Errand;
  void arrive(Run& run, Person& person) override {
    Errand::arrive(run, person);
    closed[person.store] = 0;
  }
};

struct LeavesCampOpen : Errand {
  using Errand::Errand;
  void enter(Run& run, Person& person) override {
    Errand::enter(run, person);
    closed[person.at] = 0;
  }
};

bool has_corner_store(const Record& input) {
  return std::ranges::count(input.cells("stores"), Cell{}) > 0;
}

}  // namespace

std::vector<KnownMistake> mistakes() {
  std::vector<Form> camp_ties = wrong_tie_breaks(say::camp_keys);
  camp_ties.push_back(playing<TakesFirstCampFound>());
  return {{say::unreachable_looks_nearest,
           {playing<StepsToCutOffCell>(), playing<StartsAtCutOffCamp>(),
            only_when(say::neighbour_is_cut_off), only_when(say::camp_is_cut_off)}},
          {say::camp_tie_break, camp_ties},
          {say::store_closes_late, {playing<ClosesStoresLast>()}},
          {say::store_closes_early, {playing<ClosesStoreAtOnce>()}},
          {say::path_through_closed,
           {playing<StepsByStraightDistance>(), playing<ChoosesCampByStraightDistance>(),
            playing<KeepsRoute>()}},
          {say::stays_open, {playing<LeavesStoreOpen>(), playing<LeavesCampOpen>()}},
          {say::step_tie, wrong_step_orders()},
          {say::waiting_people_on_grid, {when(has_corner_store)}},
          {say::minute_cap, {when(say::long_game), when(say::very_long_game)}}};
}

}  // namespace gridstep::bread
