// What <gridstep/maze.hpp> declares, and how the kit reaches the kernel.
#include "api.hpp"

#include <stdexcept>

#include "engine/model/json.hpp"
#include "kernels/maze/input.hpp"
#include "kernels/maze/kernel.hpp"
#include "kit/messages.hpp"

namespace gridstep::maze {
namespace {

void require_legal(const Input& input) {
  if (is_legal(input)) return;
  throw std::invalid_argument(
      "gridstep::maze: the sizes must be within the limits, the strengths 0 to 9, and the runners "
      "and the exit apart on empty cells");
}

class MazeAnswer : public Answer {
 public:
  MazeAnswer(PackedInput input, const SolveOptions& options) : game_(std::move(input), options) {}

  void write(const Sink& sink) const override { sink(answer_text(game_.result())); }

  Json final_state() const override {
    Json runners = Json::array();
    for (const Cell runner : game_.runners()) runners.push_back(cell_json(runner, 1));
    Json walls = Json::array();
    const std::vector<std::uint8_t> cells = game_.walls();
    for (auto row = cells.begin(); row != cells.end(); row += game_.size()) {
      std::string digits(row, row + game_.size());
      for (char& digit : digits) digit += '0';
      walls.push_back(std::move(digits));
    }
    return {{"steps", game_.result().steps},
            {"seconds_played", game_.seconds_played()},
            {"exit", cell_json(game_.result().exit, 1)},
            {"runners", std::move(runners)},
            {"walls", std::move(walls)}};
  }

 private:
  Kernel game_;
};

std::unique_ptr<Answer> solve_by_kernel(Scanner& scanner, const SolveOptions& options) {
  return std::make_unique<MazeAnswer>(read_input(scanner, vector_ops_or_best(options.ops)),
                                      options);
}

OpenedGame jump_to_end(PackedInput input) {
  const Kernel kernel(std::move(input), {});
  const Input last{kernel.size(), 0, kernel.walls(), kernel.runners(), kernel.result().exit};
  auto game = std::make_unique<Maze>(start_state(last));
  game->steps = kernel.result().steps;
  game->seconds_played = kernel.seconds_played();
  game->knows_numbers = false;
  return {std::move(game), kernel.seconds_played(), kernel.seconds_played()};
}

OpenedGame open_game(Scanner& scanner, int first_turn) {
  PackedInput packed = read_input(scanner);
  const Input input = unpack(packed);
  const bool is_large = input.size > judge_limits.max_size ||
                        input.seconds > judge_limits.seconds ||
                        std::ssize(input.runners) > judge_limits.runners;
  if (first_turn == only_the_end && is_large) return jump_to_end(std::move(packed));
  return {std::make_unique<Maze>(start_state(input)), input.seconds};
}

std::vector<Limit> limits() {
  using gridstep::say::from_to;
  return {{"N", from_to(judge_limits.min_size, judge_limits.max_size),
           from_to(engine_limits.min_size, engine_limits.max_size)},
          {"M", from_to(1, judge_limits.runners), from_to(1, engine_limits.runners)},
          {"K", from_to(1, judge_limits.seconds), from_to(1, engine_limits.seconds)}};
}

}  // namespace

State start_state(const Input& input) {
  State state{input.size, 0, 0, input.walls, {}, input.exit};
  for (const Cell cell : input.runners) {
    state.runners.push_back({static_cast<int>(state.runners.size()), cell});
  }
  return state;
}

Input input_of(const Record& input) {
  const std::vector<int> walls = input.values("walls");
  return {input["N"],
          input["K"],
          {walls.begin(), walls.end()},
          input.cells("runners"),
          input.cell("exit")};
}

Record record_of(const Format& format, const Input& input) {
  Record record(format);
  Grid<int> walls(whole_grid(input.size, input.size));
  for (const Cell cell : cells_of(walls.area())) walls[cell] = wall_at(input, cell);
  record.set("K", input.seconds);
  record.set("walls", walls);
  record.set("runners", input.runners);
  record.set("exit", input.exit);
  return record;
}

FastSolver fast_solver() { return {solve_by_kernel, open_game, limits}; }

Input parse(std::string_view text) {
  Scanner scanner(text_source(text));
  return unpack(read_input(scanner));
}

Result solve(const Input& input) {
  require_legal(input);
  return Kernel(pack(input), {}).result();
}

Game::Game(const Input& input) : seconds_(input.seconds) {
  require_legal(input);
  state_ = start_state(input);
}

bool Game::over() const { return state_.runners.empty() || state_.seconds_played == seconds_; }

void Game::step() {
  if (!over()) state_ = played(Maze(std::move(state_)), 1);
}

}  // namespace gridstep::maze
