// What checking needs beside the rules: legal inputs, and wrong variants.
#include <numeric>

#include "rules.hpp"

namespace gridstep::battle {
namespace {

std::optional<Fault> find_fault(const Record& input) {
  std::map<int, int> owners;
  for (int row = 0; const Entry& entry : input.entries("players")) {
    const auto [owner, is_new] = owners.emplace(entry["s"], ++row);
    if (!is_new) return Fault{"players", row - 1, say::same_strength(owner->second, row)};
  }
  return {};
}

/// Tries so many quarters clockwise, in this order.
template <int... quarters>
struct OtherRetreat : Battle {
  using Battle::Battle;
  Cell retreat_step(const Player& loser) override {
    const auto start =
        std::ranges::find(toward::clockwise, loser.facing) - toward::clockwise.begin();
    for (const int turn : {quarters...}) {
      const Cell step = toward::clockwise.at((start + turn) % 4);
      if (is_free(loser.at + step)) return step;
    }
    throw std::out_of_range("no way to retreat");
  }
};

/// Keeps a grid of who stands where, and leaves the winner or the loser off it until that one
/// moves.
template <bool the_winner>
struct ForgetsPlayer : Battle {
  using Battle::Battle;
  std::map<int, Cell> forgotten;
  void fight(Run& run, Player& attacker, Player& defender) override {
    const Cell place = attacker.at;
    Battle::fight(run, attacker, defender);
    const Player& player = (attacker.at == place) == the_winner ? attacker : defender;
    forgotten[player.number] = player.at;
  }
  Player* player_at(Cell cell) override {
    std::erase_if(forgotten,
                  [this](const auto& one) { return players[one.first - 1].at != one.second; });
    Player* const found = Battle::player_at(cell);
    return found != nullptr && forgotten.contains(found->number) ? nullptr : found;
  }
};

struct PilesAreSets : Battle {
  using Battle::Battle;
  void drop_gun(Player& player) override {
    if (std::ranges::count(piles[player.at], player.gun) > 0) player.gun = 0;
    Battle::drop_gun(player);
  }
};

struct OneGunOnACell : Battle {
  using Battle::Battle;
  void drop_gun(Player& player) override {
    Battle::drop_gun(player);
    std::vector<int>& pile = piles[player.at];
    if (pile.size() > 1) pile = {pile.back()};
  }
};

std::string as_list(const std::string& answer) {
  std::string list = "[";
  for (const char letter : answer.substr(0, answer.size() - 1))
    list += letter == ' ' ? ", " : std::string{letter};
  return list + "]\n";
}

std::string after_every_round(const Record& input) {
  std::string lines;
  for (int rounds = 1; rounds <= input.turns(); ++rounds)
    lines += played(Battle(input), rounds).answer();
  return lines;
}

/// Close strengths and weak guns make ties, and piles need a few rounds to form.
void arrange(Record& input, Random& random) {
  std::vector<int> strengths(random.percent(70) ? input["m"] + 2 : 100);
  std::iota(strengths.begin(), strengths.end(), 1);
  random.shuffle(strengths);
  Table& players = input.tables[input.section_of("players")];
  for (int row = 0; row < players.rows(); ++row) players.at(row, 3) = strengths[row];
  if (input["k"] < 4 && random.percent(50)) input.set("k", random.between(4, 10));
}

std::vector<KnownMistake> mistakes() {
  return {{say::retreat_direction,
           {playing<OtherRetreat<0, 1, 3, 2>>(), playing<OtherRetreat<0, 3, 2, 1>>(),
            playing<OtherRetreat<3, 2, 1, 0>>(), playing<OtherRetreat<0, 1, 2>>(),
            playing<OtherRetreat<0, 1>>(), playing<OtherRetreat<1, 2, 3, 0>>(),
            only_when(say::turns_and_retreats), only_when(say::turns_twice)}},
          {say::left_cell_not_free, {when(say::retreats_into_gap)}},
          {say::empty_pile_read, {when(say::fight_without_guns)}},
          {say::player_lost, {playing<ForgetsPlayer<true>>(), playing<ForgetsPlayer<false>>()}},
          forked(say::retreat_turn_forgotten),
          forked(say::loser_pickup),
          forked(say::loser_keeps_gun),
          forked(say::winner_pickup, 2),
          {say::guns_lost,
           {variant(say::guns_lost), playing<OneGunOnACell>(), only_when(say::pile_of_several)}},
          {say::equal_guns_merged, {playing<PilesAreSets>()}},
          {say::fight_tie, wrong_tie_breaks(say::fight_keys)},
          forked(say::bounce_forgotten),
          {say::output_format, {misprinting(as_list), by_output(printing(after_every_round))}}};
}

}  // namespace

Definition definition() {
  return {.aliases = {"battle-ground"},
          .statement = say::statement,
          .format = format_text,
          .labels = {{"players", say::player_line}},
          .start = start_game<Battle>,
          .mistakes = mistakes,
          .fault = find_fault,
          .generators = [] { return usual_generators(arrange); }};
}

}  // namespace gridstep::battle
