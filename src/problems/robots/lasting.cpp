#include "problems/robots/lasting.hpp"

#include "problems/robots/reference.hpp"

namespace gridstep::robots {

// A robot that reaches the player has met no other, so taking it off the start board changes
// nothing that happened before. One pass therefore finds them all.
void make_last(Input& input, std::ptrdiff_t moves) {
  std::vector<Step> alive;  // `from` is where each started.
  alive.reserve(input.robots.size());
  for (const Cell robot : input.robots) alive.push_back({robot, robot});
  Bits deadly(flat_index({input.rows, 0}, input.cols));
  Cell player = input.player;
  for (const char key : std::string_view(input.moves).substr(0, moves)) {
    player = move_player(player, key);
    for (Step& robot : alive) robot.to = chase(robot.to, player);
    std::ranges::stable_sort(alive, {}, &Step::to);
    std::vector<Step> alone;
    for_each_arrival(alive, [&](std::span<const Step> arrivals) {
      if (arrivals[0].to == player) {
        for (const Step& robot : arrivals) deadly.set(flat_index(robot.from, input.cols));
      } else if (arrivals.size() == 1) {
        alone.push_back(arrivals[0]);
      }
    });
    alive = std::move(alone);
  }
  std::erase_if(input.robots,
                [&](Cell robot) { return deadly.test(flat_index(robot, input.cols)); });
}

}  // namespace gridstep::robots
