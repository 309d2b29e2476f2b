// A random board can hardly ever be won. So the winning walk comes first, and robots are added in
// small groups that destroy each other during that walk, and meet no other group.
#include "native/play/deal.hpp"

#include <set>

#include "native/play/history.hpp"
#include "native/play/messages.hpp"
#include "problems/robots/rules.hpp"

namespace gridstep::play {
namespace {

/// Where robots are after which move.
using Track = std::set<std::pair<int, Cell>>;

/// Nothing unless the walk wins against these robots alone.
std::optional<Track> winning_track(const robots::Input& game, std::vector<Cell> group) {
  robots::State state{0, false, game.player, std::move(group)};
  Track track;
  for (const Cell robot : state.robots) {
    const bool has_room = whole_grid(game.rows, game.cols).contains(robot) &&
                          chebyshev(robot, game.player) > 1 && track.emplace(0, robot).second;
    if (!has_room) return std::nullopt;
  }
  for (const char key : game.moves) {
    const Position next = position_after(state, key);
    state = next.state;
    if (state.lost) break;
    for (const Cell robot : state.robots) track.emplace(state.moves_made, robot);
    for (const Cell blast : next.blasts) track.emplace(state.moves_made, blast);
    if (is_won(state)) return track;
  }
  return std::nullopt;
}

void add_robots(robots::Input& game, int wanted, Random& random) {
  constexpr int reach = 6;
  Track taken;
  for (int misses = 0; misses < 500 && std::ssize(game.robots) < wanted; ++misses) {
    std::vector<Cell> group{{random.between(0, game.rows - 1), random.between(0, game.cols - 1)}};
    while (std::ssize(group) < 2 + (wanted - std::ssize(game.robots)) % 2) {
      group.push_back(group[0] +
                      Cell{random.between(-reach, reach), random.between(-reach, reach)});
    }
    const std::optional<Track> track = winning_track(game, group);
    const auto is_taken = [&taken](const auto& place) { return taken.contains(place); };
    if (!track || std::ranges::any_of(*track, is_taken)) continue;
    taken.insert(track->begin(), track->end());
    game.robots.insert(game.robots.end(), group.begin(), group.end());
    misses = 0;
  }
}

}  // namespace

robots::Input deal_game(const Deal& deal) {
  Random random(deal.seed);
  const int moves = std::min(History::most_moves, deal.rows + deal.cols);
  // A large board fills up in much the same way each time, and takes long to.
  for (int tries = 0; tries < 1 + 20'000 / (deal.rows * deal.cols); ++tries) {
    robots::Input game = robots::random_game(random, {deal.rows, deal.cols, 0, moves});
    add_robots(game, deal.robots, random);
    if (std::ssize(game.robots) == deal.robots) return game;
  }
  throw Failure(say::no_winnable_board(deal.rows, deal.cols, deal.robots));
}

}  // namespace gridstep::play
