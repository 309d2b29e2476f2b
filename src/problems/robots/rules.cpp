// Crazy Arduino. The rules are numbered as in words.hpp.
#include "problems/robots/rules.hpp"

#include <algorithm>

#include "kernels/robots/messages.hpp"

namespace gridstep::robots {
namespace {

// 5 comes first among the keys, since shrinking prefers the first letter.
constexpr std::string_view format_text = R"(
  R 1..100, C 1..100
  board: grid R C of ".RI"
  moves: 1..100 letters of "512346789"
  turns moves
)";

std::optional<Fault> find_fault(const Record& input) {
  const Grid<int> board = input.grid("board");
  const std::vector<Cell> players = board.where([](int letter) { return letter == 'I'; });
  if (players.empty()) return Fault{"board", 0, say::no_player};
  if (players.size() > 1)
    return Fault{"board", players[1].row, say::second_player(cell_name(players[0], 1))};
  Cell player = players[0];
  const std::vector<int> moves = input.values("moves");
  for (int move = 0; move < input.turns(); ++move) {
    const auto key = static_cast<char>(moves[move]);
    if (!board.contains(player + key_offset(key)))
      return Fault{"moves", move, say::move_off_board(move + 1, key - '0', cell_name(player, 1))};
    player = player + key_offset(key);
  }
  return std::nullopt;
}

std::vector<Cell> origins_of(std::span<const Step> arrivals) {
  std::vector<Cell> origins;
  for (const Step& step : arrivals) origins.push_back(step.from);
  return origins;
}

}  // namespace

void Robots::turn(Run& run) {
  explosions.clear();
  move_player(run);  // Rule 1

  lost =
      std::ranges::count(robots, player, &Step::to) > 0 && !run.errs(say::no_step_check);  // Rule 2
  if (lost) run.announce(say::stepped_on_robot, player);
  run.show(lost ? say::losing_move : say::move);
  if (lost) return run.end(0);

  step_robots(run);  // Rule 3
  tell_steps(run);

  const std::span<const Step> catchers =
      std::ranges::equal_range(robots, player, {}, &Step::to);  // Rule 4
  lost = run.errs(say::explode_before_catch) ? catchers.size() == 1 : !catchers.empty();
  if (lost) run.announce(say::caught, catchers.size(), player, origins_of(catchers));
  run.show(lost ? say::losing_step : say::step);
  if (lost) {
    for (Step& robot : robots) robot.from = robot.to;
    return run.end(0);
  }

  explode(run);  // Rule 5
  run.show(say::explode);
}

void Robots::move_player(Run& run) {
  const char key = moves[moves_made++];
  Cell direction = key_offset(key);
  if (run.errs(say::keypad_typo)) direction.row = -direction.row;
  const Cell from = std::exchange(player, player + direction);
  if (key == '5') return run.announce(say::player_stays, from, player);
  run.announce(say::player_moves, key - '0', direction_name(direction), from, player);
}

void Robots::step_robots(Run& run) {
  for (Step& robot : robots) {
    robot.to = robot.from + step_towards(robot.from, player);
    if (robot.from == player && run.errs(say::no_step_check)) robot.to = player + toward::down;
  }
  // Nearly sorted already, which a merge sort likes.
  std::ranges::stable_sort(robots, {}, &Step::to);
}

void Robots::explode(Run& run) {
  std::vector<Step> survivors;
  for_each_arrival(robots, [&](std::span<const Step> arrivals) {
    const Cell cell = arrivals[0].to;
    if (run.errs(say::pair_only_explosion) ? arrivals.size() % 2 == 1 : survives(arrivals))
      survivors.push_back({cell, cell});
    if (arrivals.size() == 1) return;
    explosions.push_back(cell);
    run.mark(say::explosion_piece, cell);
    run.note(say::robots_meet, arrivals.size(), cell, origins_of(arrivals));
  });
  robots = std::move(survivors);
  if (explosions.empty()) run.announce(say::none_meet);
}

std::string Robots::answer() const {
  if (lost) return loss_text(moves_made);
  // A wrong variant may step off the board, where the answer cannot show it.
  if (!board.contains(player)) return "";
  std::vector<Cell> cells = robot_cells();
  std::erase_if(cells, [this](Cell robot) { return !board.contains(robot); });
  return board_text(pack(board.height(), board.width(), player, cells));
}

std::string Robots::shown_answer() const {
  return lost || board.area() <= judge_limits.cells ? answer() : "";
}

void Robots::tell_steps(Run& run) const {
  constexpr std::size_t told_one_by_one = 5;
  if (robots.empty()) return run.announce(say::no_robots);
  if (robots.size() > told_one_by_one)
    return run.announce(say::robots_step, robots.size(), Message(cell_name(player, 1)));
  for (const auto& [to, from] : robots) run.announce(say::robot_steps, from, to);
}

void Robots::introduce(Run& run) const {
  run.announce(say::opening, player, robots.size(), moves.size());
}

void Robots::conclude(Run& run) const {
  if (lost) return run.announce(say::ends_lost, moves_made);
  run.announce(say::ends_alive, robots.size());
}

void Robots::draw(Drawing& drawing) const {
  for_each_arrival(robots, [&](std::span<const Step> arrivals) {
    const int stack = arrivals.size() > 1 ? static_cast<int>(arrivals.size()) : 0;
    for (const Step& step : arrivals) drawing.add(say::robot_piece, step, {.number = stack});
  });
  drawing.add(lost ? say::capture_piece : say::player_piece, drawing.step_of(0, player));
  drawing.total(say::robots_total, std::ssize(robots));
}

void Robots::save(Record& input) const {
  if (!lost)
    input = record_of(input.format(), {board.height(), board.width(), player, robot_cells(),
                                       moves.substr(moves_made)});
}

Robots::Robots(const Input& input)
    : board(whole_grid(input.rows, input.cols)), player(input.player), moves(input.moves) {
  robots.reserve(input.robots.size());
  for (const Cell robot : input.robots) robots.push_back({robot, robot});
  std::ranges::sort(robots);
}

std::vector<Cell> Robots::robot_cells() const {
  std::vector<Cell> cells;
  for (const Step& robot : robots) cells.push_back(robot.to);
  return cells;
}

Robots after_move(const State& state, char key) {
  return played(Robots(Input{0, 0, state.player, state.robots, {key}}), 1);
}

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

Definition definition() {
  return {.aliases = {"8972"},
          .statement = say::statement,
          .format = format_text,
          .labels = {{"moves", say::move_number}},
          .start = start_game<Robots>,
          .mistakes = mistakes,
          .fault = find_fault,
          .generators = generators,
          .allowance = {.cpu_seconds = 1, .megabytes = 128},
          .kernel = fast_solver()};
}

}  // namespace gridstep::robots
