// Which inputs are legal, and how they are generated.
#include "rules.hpp"

namespace gridstep::knights {
namespace {

std::optional<Fault> find_fault(const Record& input) {
  const Grid<int> board = input.grid("board");
  Grid<int> owners(board.area());
  int number = 0;
  for (const Entry& knight : input.entries("knights")) {
    const auto fault = [row = number++](const Message& why) { return Fault{"knights", row, why}; };
    for (const Cell cell : cells_of(body_of(knight))) {
      if (!board.contains(cell)) return fault(say::sticks_out(number));
      if (board[cell] == wall) return fault(say::stands_on_wall(number, cell_name(cell, 1)));
      if (owners[cell] != 0) return fault(say::overlap(number, owners[cell]));
      owners[cell] = number;
    }
  }
  return {};
}

/// Random rectangles would overlap, so each knight grows from its cell as far as there is room.
void place_knights(Record& input, Grid<int>& board, Random& random) {
  const int longest = random.pick({1, 2, 2, 3, 3, input["L"] / 2 + 1});
  const int most_health = random.pick({1, 2, 4, 100, 100});
  Grid<int> taken(board.area());
  const auto is_free = [&taken](Cell cell) { return taken.contains(cell) && taken[cell] == 0; };
  std::vector<int> rows;
  for (const Entry& knight : input.entries("knights")) {
    const std::vector<Cell> room = taken.where([](int value) { return value == 0; });
    if (room.empty()) return;
    const Cell corner = is_free(knight.cell()) ? knight.cell() : random.pick(room);
    const int height = random.between(1, longest);
    Rect body = rect_at(corner, height, random.between(1, longest));
    while (!std::ranges::all_of(cells_of(body), is_free))
      --(body.height() > body.width() ? body.bottom : body.right);
    for (const Cell cell : cells_of(body)) {
      taken[cell] = 1;
      if (board[cell] == wall) board[cell] = trap;
    }
    const int health = random.percent(50) ? std::min(knight["k"], most_health) : knight["k"];
    rows.insert(rows.end(), {body.top, body.left, body.height(), body.width(), health});
  }
  input.set("knights", rows);
}

bool would_push(const Duel& duel, int number, Cell step) {
  const Knight& named = duel.knights.at(number - 1);
  return std::ranges::any_of(duel.knights, [&](const Knight& other) {
    return &other != &named && meet(named.body + step, other.body);
  });
}

/// Most random orders push nobody, so most are drawn again until they do. Each is played as it is
/// chosen, to know where the knights are by then.
void choose_orders(Record& input, Random& random) {
  std::vector<int> orders = input.values("orders");
  Duel duel(input);
  for (std::size_t at = 0; at < orders.size(); at += 2) {
    for (int tries = random.pick({0, 2, 8}); tries > 0; --tries) {
      if (would_push(duel, orders[at], directions.at(orders[at + 1]))) break;
      orders[at] = random.between(1, input["N"]);
      orders[at + 1] = random.between(0, 3);
    }
    Run run(duel, {});
    duel.obey(run, duel.knights.at(orders[at] - 1), directions.at(orders[at + 1]));
  }
  input.set("orders", orders);
}

void arrange(Record& input, Random& random) {
  Grid<int> board = input.grid("board");
  const int walls_kept = random.pick({0, 0, 10, 30, 100});
  for (const Cell cell : cells_of(board.area())) {
    if (board[cell] == wall && !random.percent(walls_kept)) board[cell] = trap;
  }
  place_knights(input, board, random);
  input.set("board", board);
  choose_orders(input, random);
}

}  // namespace

Definition definition() {
  return {.aliases = {"royal-knight-duel"},
          .statement = say::statement,
          .format = format_text,
          .labels = {{"knights", say::knight_number}, {"orders", say::order_number}},
          .start = start_game<Duel>,
          .mistakes = mistakes,
          .fault = find_fault,
          .generators = [] { return usual_generators(arrange); }};
}

}  // namespace gridstep::knights
