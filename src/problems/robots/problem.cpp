// Which inputs are legal, how they are generated, and the problem's definition.
#include "kernels/robots/messages.hpp"
#include "rules.hpp"

namespace gridstep::robots {
namespace {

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

/// Most games last to the end, some to the last move but one, and some are lost anywhere.
Record lasting(const Format& format, Random& random, Input input) {
  const int moves = static_cast<int>(input.moves.size());
  make_last(input, random.pick({moves, moves, moves, moves - 1, random.between(0, moves)}));
  return record_of(format, input);
}

// Braces evaluate in order, so these may draw more than once.
Recipe recipe_for(Size size, Random& random) {
  if (size == Size::tiny) {
    return {random.between(1, 7), random.between(1, 7), random.pick({5, 15, 30, 50}),
            random.pick({1, 1, 2, 2, 3, 4})};
  }
  if (size == Size::small) {
    return {random.between(3, 16), random.between(3, 16), random.between(3, 60),
            random.between(2, 14)};
  }
  if (size == Size::max)
    return {judge_limits.side, judge_limits.side, random.pick({2, 30}), judge_limits.moves};
  // A thin board reaches one limit, and costs a slow solution little.
  Recipe thin{random.between(1, 3), judge_limits.side, random.between(2, 60),
              random.between(1, judge_limits.moves)};
  if (random.percent(50)) std::swap(thin.rows, thin.cols);
  return thin;
}

Record make_input(const Format& format, Random& random, Size size) {
  Recipe recipe = recipe_for(size, random);
  // Only a square board hides rows that are taken for columns, and so lets other faults show.
  if (size == Size::tiny && random.percent(50)) recipe.rows = recipe.cols;
  return lasting(format, random, random_game(random, recipe));
}

/// The pieces stay on the last row and column, where arrays end.
Record far_edge(const Format& format, Random& random) {
  constexpr int last = judge_limits.side - 1;
  Input input{last + 1, last + 1, {last, last}, {}, "55"};
  for (int line = 0; line < last - 3; ++line) {
    if (random.percent(20)) input.robots.push_back({line, last});
    if (random.percent(20)) input.robots.push_back({last, line});
  }
  return lasting(format, random, input);
}

/// As many robots as can be, for as long as can be.
Record packed(const Format& format, Random& random) {
  Input input = random_game(random, {judge_limits.side, judge_limits.side, 100, 1});
  input.moves.assign(judge_limits.moves, '5');
  make_last(input, judge_limits.moves);
  return record_of(format, input);
}

std::vector<Generator> generators() {
  std::vector<Generator> all = own_generators(make_input);
  add_generators(all, {{"far-edge", Size::large, 3, far_edge}, {"packed", Size::max, 1, packed}});
  return all;
}

}  // namespace

Definition definition() {
  return {.aliases = {"8972"},
          .statement = say::statement,
          .format = format_text(),
          .labels = {{"moves", say::move_number}},
          .start = start_game<Robots>,
          .mistakes = mistakes,
          .fault = find_fault,
          .generators = generators,
          .allowance = {.cpu_seconds = 1, .megabytes = 128},
          .kernel = fast_solver()};
}

}  // namespace gridstep::robots
