// Battle Ground. The rules are numbered as in words.hpp.
#pragma once

#include "words.hpp"

namespace gridstep::battle {

inline constexpr std::string_view format_text = R"(
  n 2..20, m 1..min(30,n*n), k 1..500
  guns: grid n n of 0..100000
  players: m lines of cell 1..n 1..n empty distinct, d 0..3, s 1..100
  turns k
)";

struct Player {
  int number;
  Cell at;
  Cell facing;
  int strength;
  int gun = 0;
  int score = 0;

  int power() const { return strength + gun; }
};

/// The steps that are virtual are those that problem.cpp replaces.
struct Battle : Simulation {
  Grid<std::vector<int>> piles;  // The strongest gun last.
  std::vector<Player> players;

  explicit Battle(const Record& input) : piles(input.grid("guns").area()) {
    const Grid<int> guns = input.grid("guns");
    for (const Cell cell : guns.where(is_positive)) piles[cell] = {guns[cell]};
    for (const Entry& entry : input.entries("players")) {
      players.push_back({static_cast<int>(players.size()) + 1, entry.cell(),
                         toward::clockwise.at(entry["d"]), entry["s"]});
    }
  }

  void turn(Run& run) override {
    for (Player& player : players) {
      // Rule 1
      const bool turns_round = !piles.contains(player.at + player.facing);
      const Cell step = turns_round ? -player.facing : player.facing;
      Player* const other = player_at(player.at + step);
      player.at = player.at + step;
      if (!run.errs(say::bounce_forgotten)) player.facing = step;
      run.note(turns_round ? say::bounces : say::steps, player.number, direction_name(step),
               player.at);

      if (other == nullptr) {
        rearm(run, player);  // Rule 2
      } else {
        fight(run, player, *other);  // Rules 3 to 5
      }
      if (other != nullptr || &player == &players.back())
        run.show(other != nullptr ? say::fighting : say::moving, player.number);
    }
  }

  virtual void fight(Run& run, Player& attacker, Player& defender) {
    // Rule 3
    const auto [winner, reason] =
        run.best(say::fight_keys, std::vector{&attacker, &defender},
                 [](const Player* one) { return Rank{-one->power(), -one->strength}; });
    Player& loser = winner == &attacker ? defender : attacker;
    winner->score += winner->power() - loser.power();
    run.announce(winner == &attacker ? say::attacker_wins : say::defender_wins, winner->number,
                 loser.number, winner->power(), loser.power(), reason);
    run.mark(say::fight_piece, winner->at);

    // Rule 4
    if (run.errs(say::winner_pickup, 1)) rearm(run, *winner);
    if (loser.gun > 0) run.note(say::drops, loser.number, loser.gun);
    if (!run.errs(say::loser_keeps_gun)) drop_gun(loser);
    if (piles[loser.at].empty()) run.situation(say::fight_without_guns);
    const Cell step = retreat_step(loser);
    if (step == -attacker.facing) run.situation(say::retreats_into_gap);
    loser.at = loser.at + step;
    run.announce(step == loser.facing ? say::retreats : say::turns_and_retreats, loser.number,
                 direction_name(step), loser.at);
    if (step == -loser.facing) run.situation(say::turns_twice);
    if (!run.errs(say::retreat_turn_forgotten)) loser.facing = step;
    if (!run.errs(say::loser_pickup)) rearm(run, loser);

    // Rule 5
    if (!run.errs(say::winner_pickup, 1))
      rearm(run, run.errs(say::winner_pickup, 2) ? attacker : *winner);
  }

  /// Rule 4. The cell that the attacker left is free, so there is always a way.
  virtual Cell retreat_step(const Player& loser) {
    Cell step = loser.facing;
    for (int tries = 0; tries < 4 && !is_free(loser.at + step); ++tries) step = turned_right(step);
    return step;
  }

  void rearm(Run& run, Player& player) {
    std::vector<int>& pile = piles[player.at];
    if (pile.size() > 1) run.situation(say::pile_of_several);
    if (pile.empty() || pile.back() <= player.gun) return;
    run.note(player.gun == 0 ? say::picks_up : say::swaps, player.number, pile.back());
    const int best = pile.back();
    pile.pop_back();
    if (!run.errs(say::guns_lost)) drop_gun(player);
    player.gun = best;
  }

  virtual void drop_gun(Player& player) {
    std::vector<int>& pile = piles[player.at];
    if (player.gun > 0) pile.insert(std::ranges::lower_bound(pile, player.gun), player.gun);
    player.gun = 0;
  }

  virtual Player* player_at(Cell cell) {
    const auto found = std::ranges::find(players, cell, &Player::at);
    return found == players.end() ? nullptr : &*found;
  }

  bool is_free(Cell cell) { return piles.contains(cell) && player_at(cell) == nullptr; }

  std::string answer() const override {
    std::vector<std::int64_t> scores;
    for (const Player& player : players) scores.push_back(player.score);
    return line_of(scores);
  }

  Rect area() const override { return piles.area(); }
  void introduce(Run& run) const override {
    run.announce(say::opening, players.size(), run.turns());
  }
  void conclude(Run& run) const override { run.announce(say::summary, run.turn()); }

  void draw(Drawing& drawing) const override {
    for (const Cell cell : piles.where([](const auto& pile) { return !pile.empty(); })) {
      const std::vector<int>& pile = piles[cell];
      drawing.add(say::gun_piece, cell,
                  {.label = std::to_string(pile.back()) + (pile.size() > 1 ? "+" : "")});
    }
    drawing.row({say::player_column, say::strength_column, say::gun_column, say::score_column});
    for (const auto& [number, at, facing, strength, gun, score] : players) {
      drawing.numbered(say::player_piece, number, at, {.facing = facing});
      drawing.row({number, strength, gun, score});
    }
  }
};

}  // namespace gridstep::battle
