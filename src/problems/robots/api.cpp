// What <gridstep/robots.hpp> declares.
#include <stdexcept>

#include "problems/robots/kernel.hpp"
#include "problems/robots/parse.hpp"
#include "problems/robots/reference.hpp"

namespace gridstep::robots {
namespace {

void require_legal(const Input& input) {
  if (is_legal(input, Scope::engine)) return;
  throw std::invalid_argument(
      "gridstep::robots: the pieces must be on distinct cells of a board within the limits, and "
      "there must be moves that stay on it");
}

}  // namespace

Input parse(std::string_view text) {
  Scanner scanner(text_source(text));
  return unpack(read_input(scanner, Scope::engine));
}

State solve(const Input& input) {
  require_legal(input);
  return unpack(run_kernel(pack(input.rows, input.cols, input.player, input.robots), input.moves));
}

Game::Game(Input input) : state_(start_state(input)) {
  require_legal(input);
  moves_ = std::move(input.moves);
}

bool Game::over() const { return state_.lost || state_.moves_made == std::ssize(moves_); }

void Game::step() {
  Observer nobody;
  if (!over()) play_move(state_, moves_[state_.moves_made], {}, nobody);
}

}  // namespace gridstep::robots
