// Royal Knight Duel. The rules are numbered as in words.hpp.
#pragma once

#include "words.hpp"

namespace gridstep::knights {

inline constexpr std::string_view format_text = R"(
  L 3..40, N 1..min(30,L*L), Q 1..100
  board: grid L L of 0..2
  knights: N lines of cell 1..L 1..L, h 1..L, w 1..L, k 1..100
  orders: Q lines of i in knights, d 0..3
  turns orders
)";

inline Rect body_of(const Entry& knight) {
  return rect_at(knight.cell(), knight["h"], knight["w"]);
}

inline constexpr int trap = 1;
inline constexpr int wall = 2;
inline constexpr std::array directions{toward::up, toward::right, toward::down, toward::left};

struct Knight {
  int number;
  Rect body;
  int health;
  int damage = 0;
  bool is_dead = false;
};

using Movers = std::vector<Knight*>;

/// The steps that are virtual are those that problem.cpp replaces.
struct Duel : Simulation {
  std::vector<Knight> knights;
  Grid<int> board;
  std::vector<std::pair<int, Cell>> orders;

  explicit Duel(const Record& input) : board(input.grid("board")) {
    for (const Entry& entry : input.entries("knights"))
      knights.push_back({static_cast<int>(knights.size()) + 1, body_of(entry), entry["k"]});
    for (const Entry& entry : input.entries("orders"))
      orders.emplace_back(entry["i"], directions.at(entry["d"]));
  }

  void turn(Run& run) override {
    const auto [number, step] = orders.at(run.turn() - 1);
    obey(run, number, step);
  }

  void obey(Run& run, int number, Cell step) {
    Knight& named = knights.at(number - 1);

    // Rule 1
    if (named.is_dead && !run.errs(say::dead_knight_obeys)) {
      run.announce(say::order_to_dead, number);
      return run.show(say::ignored, number, direction_name(step));
    }

    // Rules 2 and 3
    const Movers movers = find_movers(run, named, step);
    if (is_blocked(run, movers, step)) return run.show(say::blocked, number, direction_name(step));

    // Rule 4
    if (movers.size() == 1 && run.errs(say::ordered_knight_stays)) return;
    for (Knight* mover : movers) mover->body = mover->body + step;
    if (movers.size() == 1) run.announce(say::steps_alone, number, direction_name(step));
    if (movers.size() > 1) run.announce(say::all_step, movers.size(), direction_name(step));

    // Rules 5 and 6
    if (traps_under(named, step) > 0) run.aside(say::named_is_spared, number);
    if (run.errs(say::ordered_knight_hurt)) hurt(run, named, step);
    hurt_pushed(run, movers, step);
    run.show(say::move, number, direction_name(step));
  }

  /// Rule 2
  Movers find_movers(Run& run, Knight& named, Cell step) {
    Movers movers{&named};
    for (std::size_t next = 0; next < movers.size(); ++next) {
      const Knight& pusher = *movers[next];
      for (Knight& other : knights) {
        if (&other == &pusher || !pushes(pusher.body + step, other)) continue;
        if (std::ranges::count(movers, &other) == 0) {
          run.note(next == 0 ? say::pushes : say::pushes_on, pusher.number, other.number);
          if (next == 0 || !run.errs(say::chain_not_followed)) movers.push_back(&other);
        } else {
          run.note(say::pushed_again, pusher.number, other.number);
          run.judge_misses(say::two_push_one);
        }
      }
    }
    return movers;
  }

  virtual bool pushes(Rect moved, const Knight& other) const {
    return !other.is_dead && meet(moved, other.body);
  }

  /// Rule 3
  virtual bool is_blocked(Run& run, const Movers& movers, Cell step) {
    for (const Knight* mover : movers) {
      const std::vector<Cell> walls = cells_with(wall, mover->body + step);
      if (walls.empty()) continue;
      if (board.contains(walls[0])) {
        run.announce(say::hits_wall, mover->number, walls[0]);
      } else {
        run.announce(say::hits_edge, mover->number);
      }
      if (movers.size() > 1) run.announce(say::nobody_moves);
      run.mark(say::stopped, mover->body);
      run.mark(say::order_piece, top_left(movers[0]->body), step);
      return true;
    }
    return false;
  }

  virtual void hurt_pushed(Run& run, const Movers& movers, Cell step) {
    for (Knight* pushed : std::span(movers).subspan(1)) hurt(run, *pushed, step);
  }

  /// Rules 5 and 6
  void hurt(Run& run, Knight& knight, Cell step) const {
    const int traps = traps_under(knight, step);
    if (traps == 0) return;
    knight.health -= traps;
    knight.damage += traps;
    knight.is_dead = knight.health <= 0;
    if (run.errs(say::death_threshold, knight.health == 0 ? 1 : 2)) knight.is_dead = false;
    run.note(knight.is_dead ? say::dies : say::is_hurt, knight.number, traps,
             cells_with(trap, knight.body), knight.health);
    if (knight.health < 0) run.situation(say::overkill);
  }

  virtual int traps_under(const Knight& knight, Cell /*step*/) const {
    return static_cast<int>(cells_with(trap, knight.body).size());
  }

  std::vector<Cell> cells_with(int kind, Rect rect) const {
    std::vector<Cell> cells = cells_of(rect);
    std::erase_if(cells,
                  [&](Cell cell) { return (board.contains(cell) ? board[cell] : wall) != kind; });
    return cells;
  }

  virtual int total() const {
    int sum = 0;
    for (const Knight& knight : knights) sum += knight.is_dead ? 0 : knight.damage;
    return sum;
  }

  std::string answer() const override { return line_of({total()}); }
  Rect area() const override { return board.area(); }

  void introduce(Run& run) const override {
    run.announce(say::opening, knights.size(), run.turns());
  }

  void conclude(Run& run) const override {
    for (const Knight& knight : knights) {
      if (knight.damage > 0)
        run.note(knight.is_dead ? say::not_counted : say::counted, knight.number, knight.damage);
    }
    run.announce(say::summary, total());
  }

  void draw(Drawing& drawing) const override {
    drawing.add(say::wall_piece, cells_with(wall, area()));
    drawing.add(say::trap_piece, cells_with(trap, area()));
    drawing.total(say::damage_total, total());
    drawing.row({say::knight_column, say::health_column, say::damage_column});
    for (const auto& [number, body, health, damage, is_dead] : knights) {
      drawing.row({number, is_dead ? say::dead : Message(health), damage});
      if (!is_dead)
        drawing.numbered(say::knight_piece, number, top_left(body),
                         {.team = number, .cells = cells_of(body)});
    }
  }

  /// A dead knight cannot be written, so it comes back. The shrinker drops it if that matters.
  void save(Record& input) const override {
    std::vector<int> rows;
    for (const auto& [number, body, health, damage, is_dead] : knights)
      rows.insert(rows.end(),
                  {body.top, body.left, body.height(), body.width(), std::max(1, health)});
    input.set("knights", rows);
  }
};

}  // namespace gridstep::knights
