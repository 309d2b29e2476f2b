// What <gridstep/maze.hpp> declares.
#include <stdexcept>

#include "problems/maze/kernel.hpp"
#include "problems/maze/parse.hpp"
#include "problems/maze/reference.hpp"

namespace gridstep::maze {
namespace {

void require_legal(const Input& input) {
  if (is_legal(input, Scope::engine)) return;
  throw std::invalid_argument(
      "gridstep::maze: the sizes must be within the limits, the strengths 0 to 9, and the runners "
      "and the exit apart on empty cells");
}

}  // namespace

Input parse(std::string_view text) {
  Scanner scanner(text_source(text));
  return unpack(read_input(scanner, Scope::engine));
}

Result solve(const Input& input) {
  require_legal(input);
  return Kernel(pack(input), {}).result();
}

Game::Game(const Input& input) : seconds_(input.seconds) {
  require_legal(input);
  state_ = start_state(input);
}

bool Game::over() const { return nobody_left(state_) || state_.seconds_played == seconds_; }

void Game::step() {
  Observer nobody;
  if (!over()) play_second(state_, {}, nobody);
}

}  // namespace gridstep::maze
