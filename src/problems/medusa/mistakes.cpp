// The wrong variants of the rules, and the mistakes that they stand for.
#include <map>
#include <set>

#include "rules.hpp"

namespace gridstep::medusa {
namespace {

struct SeesAStackAsOne : Walk {
  using Walk::Walk;
  Gaze gaze_towards(Run& run, int way) const override {
    Gaze gaze = Walk::gaze_towards(run, way);
    std::set<Cell> stacks;
    for (const Warrior& warrior : warriors) {
      if (gaze.covers(warrior.at)) stacks.insert(warrior.at);
    }
    gaze.seen = static_cast<int>(stacks.size());
    return gaze;
  }
};

struct StepsOfAStackCountOnce : Walk {
  using Walk::Walk;
  int move_warriors(Run& run, const Gaze& gaze) override {
    const std::vector<Warrior> before = warriors;
    Walk::move_warriors(run, gaze);
    std::map<Cell, int> steps;
    for (std::size_t at = 0; at < before.size(); ++at)
      steps[before[at].at] = manhattan(before[at].at, warriors[at].at);
    int sum = 0;
    for (const auto& [cell, count] : steps) sum += count;
    return sum;
  }
};

struct OtherStepOrders : Walk {
  std::array<Order, 2> orders;
  OtherStepOrders(const Record& input, const Order& first, const Order& second)
      : Walk(input), orders{first, second} {}
  std::array<Order, 2> step_orders() const override { return orders; }
};

struct NoShadows : Walk {
  using Walk::Walk;
  bool is_in_shadow(const Gaze& /*gaze*/, const Grid<int>& /*crowd*/, int /*depth*/,
                    int /*side*/) const override {
    return false;
  }
};

struct MiddleShadowWidens : Walk {
  using Walk::Walk;
  bool shadow_widens(int /*side*/) const override { return true; }
};

struct NoShadowWidens : Walk {
  using Walk::Walk;
  bool shadow_widens(int /*side*/) const override { return false; }
};

struct OtherRouteOrder : Walk {
  Order preferred;
  OtherRouteOrder(const Record& input, const Order& order) : Walk(input), preferred(order) {}
  Order route_order() const override { return preferred; }
};

struct CrushesNobody : Walk {
  using Walk::Walk;
  void crush_warriors(Run& /*run*/) override {}
};

struct CrushedCountAsAttackers : Walk {
  using Walk::Walk;
  int crushed = 0;
  void crush_warriors(Run& run) override { crushed = remove_warriors(run, say::is_crushed); }
  int attack(Run& run) override { return Walk::attack(run) + crushed; }
};

struct WarriorsEnterTheGaze : Walk {
  using Walk::Walk;
  bool may_enter(Run& /*run*/, Cell /*cell*/, const Gaze& /*gaze*/) const override { return true; }
};

struct WarriorsKeepToRoads : Walk {
  using Walk::Walk;
  bool may_enter(Run& run, Cell cell, const Gaze& gaze) const override {
    return town[cell] == road && Walk::may_enter(run, cell, gaze);
  }
};

bool has_no_warriors(const Record& input) { return input["M"] == 0; }

bool has_stack_at_start(const Record& input) {
  std::vector<Cell> cells = input.cells("warriors");
  std::ranges::sort(cells);
  return std::ranges::adjacent_find(cells) != cells.end();
}

}  // namespace

std::vector<KnownMistake> mistakes() {
  return {
      {say::no_route, {when(say::no_road)}},
      {say::stack_counted_once,
       {playing<SeesAStackAsOne>(), playing<StepsOfAStackCountOnce>(), when(has_stack_at_start)}},
      {say::step_order,
       {playing_with<OtherStepOrders>(vertical_first, vertical_first),
        playing_with<OtherStepOrders>(horizontal_first, horizontal_first),
        playing_with<OtherStepOrders>(horizontal_first, vertical_first)}},
      {say::shadow_wrong,
       {playing<NoShadows>(), playing<MiddleShadowWidens>(), playing<NoShadowWidens>(),
        only_when(say::is_hidden)}},
      {say::gaze_tie, wrong_tie_breaks(say::gaze_keys)},
      {say::route_order,
       {playing_with<OtherRouteOrder>(horizontal_first),
        playing_with<OtherRouteOrder>(toward::clockwise)}},
      {say::crushed_warrior, {playing<CrushesNobody>(), playing<CrushedCountAsAttackers>()}},
      {say::walks_into_gaze, {playing<WarriorsEnterTheGaze>()}},
      {say::warriors_keep_to_roads, {playing<WarriorsKeepToRoads>()}},
      {say::nobody_seen, {when(say::sees_nobody)}},
      {say::no_warriors, {when(has_no_warriors)}}};
}

}  // namespace gridstep::medusa
