// What <gridstep/robots.hpp> declares, and how the kit reaches the kernel.
#include <stdexcept>

#include "engine/model/json.hpp"
#include "kernels/robots/input.hpp"
#include "kernels/robots/kernel.hpp"
#include "kit/messages.hpp"
#include "rules.hpp"

namespace gridstep::robots {
namespace {

void require_legal(const Input& input) {
  if (is_legal(input)) return;
  throw std::invalid_argument(
      "gridstep::robots: the pieces must be on distinct cells of a board within the limits, and "
      "there must be moves that stay on it");
}

class RobotsAnswer : public Answer {
 public:
  explicit RobotsAnswer(PackedState state) : state_(std::move(state)) {}

  void write(const Sink& sink) const override {
    state_.lost ? sink(loss_text(state_.moves_made)) : write_board(state_.board, sink);
  }

  Json final_state() const override {
    const std::string board = board_text(state_.board);
    return {{"lost", state_.lost},
            {"moves_made", state_.moves_made},
            {"player", cell_json(state_.board.player, 1)},
            {"board", split_lines(board)}};
  }

 private:
  PackedState state_;
};

std::unique_ptr<Answer> solve_by_kernel(Scanner& scanner, const SolveOptions& options) {
  const PackedInput input = read_input(scanner, vector_ops_or_best(options.ops));
  return std::make_unique<RobotsAnswer>(run_kernel(input.board, input.moves));
}

/// The kernel jumps over the moves that are not shown.
OpenedGame open_game(Scanner& scanner, int first_turn) {
  const auto [board, moves] = read_input(scanner);
  const State state =
      unpack(run_kernel(board, std::string_view(moves).substr(0, std::max(first_turn, 1) - 1)));
  auto game =
      std::make_unique<Robots>(Input{board.rows, board.cols, state.player, state.robots, moves});
  game->moves_made = state.moves_made;
  game->lost = state.lost;
  return {std::move(game), state.lost ? state.moves_made : static_cast<int>(moves.size()),
          state.moves_made};
}

std::vector<Limit> limits() {
  using gridstep::say::from_to;
  return {{"R, C", from_to(1, judge_limits.side), "R × C ≤ " + Message(engine_limits.cells)},
          {say::moves_limit, from_to(1, judge_limits.moves), from_to(1, engine_limits.moves)}};
}

}  // namespace

Input input_of(const Record& input) {
  const Grid<int> board = input.grid("board");
  const auto cells_with = [&board](char letter) {
    return board.where([letter](int value) { return value == letter; });
  };
  const std::vector<int> moves = input.values("moves");
  return {input["R"],
          input["C"],
          cells_with('I').front(),
          cells_with('R'),
          {moves.begin(), moves.end()}};
}

Record record_of(const Format& format, const Input& input) {
  Grid<int> board(whole_grid(input.rows, input.cols), '.');
  for (const Cell robot : input.robots) board[robot] = 'R';
  board[input.player] = 'I';
  Record record(format);
  record.set("board", board);
  record.set("moves", std::vector<int>(input.moves.begin(), input.moves.end()));
  return record;
}

Robots after_move(const State& state, char key) {
  return played(Robots(Input{0, 0, state.player, state.robots, {key}}), 1);
}

FastSolver fast_solver() { return {solve_by_kernel, open_game, limits}; }

Input parse(std::string_view text) {
  Scanner scanner(text_source(text));
  return unpack(read_input(scanner));
}

State solve(const Input& input) {
  require_legal(input);
  return unpack(run_kernel(pack(input.rows, input.cols, input.player, input.robots), input.moves));
}

Game::Game(Input input) : state_{0, false, input.player, input.robots} {
  require_legal(input);
  std::ranges::sort(state_.robots);
  moves_ = std::move(input.moves);
}

bool Game::over() const { return state_.lost || state_.moves_made == std::ssize(moves_); }

void Game::step() {
  if (over()) return;
  const Robots next = after_move(state_, moves_[state_.moves_made++]);
  state_.player = next.player;
  state_.lost = next.lost;
  if (!next.lost) state_.robots = next.robot_cells();
}

}  // namespace gridstep::robots
