// What checking needs beside the rules: legal inputs, and wrong variants.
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

struct DeadArePushed : Duel {
  using Duel::Duel;
  bool pushes(Rect moved, const Knight& other) const override { return meet(moved, other.body); }
};

/// Looks for the other's corners in the moved knight, and so misses one that is wider.
struct CornerOverlap : Duel {
  using Duel::Duel;
  bool pushes(Rect moved, const Knight& other) const override {
    const auto spans = [](int low, int high, int a, int b) {
      return (low <= a && a <= high) || (low <= b && b <= high);
    };
    const Rect body = other.body;
    return !other.is_dead && spans(moved.top, moved.bottom, body.top, body.bottom) &&
           spans(moved.left, moved.right, body.left, body.right);
  }
};

struct DeadCount : Duel {
  using Duel::Duel;
  int total() const override {
    int sum = 0;
    for (const Knight& knight : knights) sum += knight.damage;
    return sum;
  }
};

struct BystandersHurt : Duel {
  using Duel::Duel;
  void hurt_pushed(Run& run, const Movers& movers, Cell step) override {
    for (Knight& knight : knights) {
      if (&knight != movers[0] && !knight.is_dead) hurt(run, knight, step);
    }
  }
};

/// Hurts a knight once for each cell along which it is pushed.
struct HurtForEachTouch : Duel {
  using Duel::Duel;
  void hurt_pushed(Run& run, const Movers& movers, Cell step) override {
    for (Knight* pushed : std::span(movers).subspan(1)) {
      for (const Cell cell : cells_of(pushed->body + -step)) {
        for (const Knight* pusher : movers) {
          if (pusher != pushed && pusher->body.contains(cell)) hurt(run, *pushed, step);
        }
      }
    }
  }
};

/// Those who are pushed and have room go on, though the push as a whole is blocked.
template <bool moves>
struct PartialPush : Duel {
  using Duel::Duel;
  bool is_blocked(Run& run, const Movers& movers, Cell step) override {
    if (!Duel::is_blocked(run, movers, step)) return false;
    Movers free;
    for (Knight* pushed : std::span(movers).subspan(1)) {
      if (!moves || !Duel::is_blocked(run, find_movers(run, *pushed, step), step))
        free.push_back(pushed);
    }
    for (Knight* knight : free) {
      knight->body = knight->body + step * (moves ? 1 : 0);
      hurt(run, *knight, step);
    }
    return true;
  }
};

/// Moves the knights on a grid of their numbers, the pusher first, so that the next one wipes it
/// out.
struct PushErases : Duel {
  using Duel::Duel;
  Grid<int> wiped{area()};
  bool pushes(Rect moved, const Knight& other) const override {
    return !other.is_dead &&
           std::ranges::any_of(cells_of(overlap(moved, other.body)),
                               [&](Cell cell) { return wiped[cell] != other.number; });
  }
  void hurt_pushed(Run& run, const Movers& movers, Cell step) override {
    for (const Knight* mover : movers) {
      for (const Cell cell : cells_of(mover->body)) {
        const auto left_it = [&](const Knight* other) {
          return other != mover && other->body.contains(cell + step);
        };
        wiped[cell] = std::ranges::any_of(movers, left_it) ? mover->number : 0;
      }
    }
    Duel::hurt_pushed(run, movers, step);
  }
};

struct OldTraps : Duel {
  using Duel::Duel;
  int traps_under(const Knight& knight, Cell step) const override {
    return static_cast<int>(cells_with(trap, knight.body + -step).size());
  }
};

struct OneTrapAtMost : Duel {
  using Duel::Duel;
  int traps_under(const Knight& knight, Cell step) const override {
    return std::min(1, Duel::traps_under(knight, step));
  }
};

void read_n_orders(Record& input) { input.set_turns(std::min(input["N"], input["Q"])); }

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

/// Plays each order as it is chosen, to know where the knights are by then.
struct Rehearsal : Duel {
  using Duel::Duel;
  bool would_push(int number, Cell step) const {
    const Knight& named = knights.at(number - 1);
    return std::ranges::any_of(knights, [&](const Knight& other) {
      return &other != &named && meet(named.body + step, other.body);
    });
  }
};

/// Most random orders push nobody, so most are drawn again until they do.
void choose_orders(Record& input, Random& random) {
  std::vector<int> orders = input.values("orders");
  Rehearsal duel(input);
  for (std::size_t at = 0; at < orders.size(); at += 2) {
    for (int tries = random.pick({0, 2, 8}); tries > 0; --tries) {
      if (duel.would_push(orders[at], directions.at(orders[at + 1]))) break;
      orders[at] = random.between(1, input["N"]);
      orders[at + 1] = random.between(0, 3);
    }
    Run run(duel, {});
    duel.obey(run, orders[at], directions.at(orders[at + 1]));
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

std::vector<KnownMistake> mistakes() {
  return {
      {say::dead_knight_obeys, {variant(say::dead_knight_obeys), when(say::order_to_dead)}},
      {say::dead_knight_blocks, {playing<DeadArePushed>()}},
      {say::dead_damage_counted, {playing<DeadCount>()}},
      forked(say::ordered_knight_hurt),
      forked(say::ordered_knight_stays),
      {say::partial_push, {playing<PartialPush<true>>(), playing<PartialPush<false>>()}},
      {say::pushed_twice, {playing<HurtForEachTouch>(), only_when(say::pushed_again)}},
      {say::push_erases_knight, {by_output(playing<PushErases>())}},
      {say::chain_not_followed,
       {by_output(variant(say::chain_not_followed)), only_when(say::pushes_on)}},
      {say::overlap_test, {playing<CornerOverlap>()}},
      {say::edge_does_not_block, {when(say::hits_edge)}},
      {say::bystanders_hurt, {playing<BystandersHurt>()}},
      {say::traps_miscounted, {playing<OldTraps>(), playing<OneTrapAtMost>()}},
      {say::death_threshold,
       {variant(say::death_threshold, 1), variant(say::death_threshold, 2), when(say::overkill)}},
      {say::reads_n_orders, {by_output(misreading(read_n_orders))}}};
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
