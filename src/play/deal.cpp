#include "play/deal.hpp"

#include <set>

#include "core/random.hpp"
#include "play/history.hpp"
#include "play/messages.hpp"
#include <map>

namespace gridstep::play {
namespace {

robots::Input scattered(const Deal& deal, Random& random) {
  std::vector<Cell> cells;
  const Cell player{deal.rows / 2, deal.cols / 2};
  for (std::size_t at = 0; at < flat_index({deal.rows, 0}, deal.cols); ++at) {
    if (const Cell cell = cell_at(at, deal.cols); chebyshev(cell, player) > 1) cells.push_back(cell);
  }
  random.shuffle(cells);
  cells.resize(std::min<std::size_t>(cells.size(), deal.robots));
  return {deal.rows, deal.cols, player, cells, ""};
}

}  // namespace

std::optional<std::string> winning_moves(const robots::Input& board) {
  // Best first: the fewest robots, then the fewest moves.
  using Rank = std::tuple<std::size_t, std::size_t, std::string>;
  std::map<Rank, robots::State> open{{{0, 0, ""}, robots::start_state(board)}};
  std::set<std::pair<Cell, std::vector<Cell>>> seen;
  for (std::size_t work = 0; !open.empty() && work < 20'000;) {
    const auto best = open.extract(open.begin());
    const robots::State& state = best.mapped();
    work += 10 + state.robots.size();
    for (char key = '1'; key <= '9' && state.moves_made < History::most_moves; ++key) {
      const robots::State next = after_move(state, key).state;
      if (!whole_grid(board.rows, board.cols).contains(next.player) || next.lost) continue;
      const std::string moves = std::get<std::string>(best.key()) + key;
      if (is_won(next)) return moves;
      if (next.robots.size() > 1 && seen.emplace(next.player, next.robots).second) {
        open.emplace(Rank{next.robots.size(), moves.size(), moves}, next);
      }
    }
  }
  return std::nullopt;
}

robots::Input deal_board(const Deal& deal) {
  constexpr int most_tries = 100;
  Random random(deal.seed);
  for (int tries = 0; tries < most_tries; ++tries) {
    robots::Input board = scattered(deal, random);
    if (std::ssize(board.robots) == deal.robots && winning_moves(board)) return board;
  }
  throw Failure(say::no_winnable_board(deal.rows, deal.cols, deal.robots));
}

}  // namespace gridstep::play
