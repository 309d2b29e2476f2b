// What checking needs beside the rules: legal inputs, and wrong variants.
#include "rules.hpp"

namespace gridstep::rudolph {
namespace {

/// A stun that ends `late` turns late. One that is not `renewed` ignores a second collision.
template <int late, bool renewed = true>
struct OtherStun : Rebellion {
  using Rebellion::Rebellion;
  void collide(Run& run, Santa& santa, Cell step, int strength) override {
    const int before = santa.wakes_in_turn;
    Rebellion::collide(run, santa, step, strength);
    santa.wakes_in_turn = !renewed && before > run.turn() ? before : santa.wakes_in_turn + late;
  }
};

/// The board's first and last lines are off by these.
template <int first, int last>
struct OtherEdge : Rebellion {
  explicit OtherEdge(const Record& input) : Rebellion(input) {
    board = {first, first, board.bottom + last, board.right + last};
  }
};

struct OutSantaStays : Rebellion {
  using Rebellion::Rebellion;
  Santa* santa_at(Cell cell) override {
    Santa* const found = Rebellion::santa_at(cell);
    const auto left = std::ranges::find(santas, cell, &Santa::at);
    return found != nullptr || left == santas.end() || cell == reindeer ? found : &*left;
  }
};

void number_in_input_order(Record& input) {
  std::vector<int> rows;
  int number = 0;
  for (const Cell cell : input.cells("santas"))
    rows.insert(rows.end(), {++number, cell.row, cell.col});
  input.set("santas", rows);
}

void swap_strengths(Record& input) {
  const int rudolphs = input["C"];
  input.set("C", input["D"]);
  input.set("D", rudolphs);
}

bool is_far_apart(const Record& input) {
  return std::ranges::all_of(input.cells("santas"), [&](Cell santa) {
    return squared_distance(santa, input.cell("rudolph")) > 1000;
  });
}

/// Most flights would leave the board, and the game would end at once.
void shorten_flights(Record& input, Random& random) {
  for (const std::string_view strength : {"C", "D"}) {
    if (random.percent(60)) input.set(strength, random.between(1, 2));
  }
}

/// A few Santas in one corner of a wide board, and Rudolph in the opposite one.
Record far_apart(const Format& format, Random& random) {
  const int side = random.between(28, 50);
  Record input = random_input(format, random, Size::tiny, {{"N", side}});
  const Cell corner{random.pick({0, side - 1}), random.pick({0, side - 1})};
  const Cell inwards = step_towards(corner, {side / 2, side / 2});
  std::vector<int> rows;
  for (int number = 1; number <= input["P"]; ++number) {
    rows.insert(rows.end(), {number, corner.row + inwards.row * random.between(0, 4)});
    rows.push_back(corner.col + inwards.col * random.between(0, 4));
  }
  input.set("santas", rows);
  input.set("rudolph", Cell{side - 1, side - 1} - corner);
  input.set("M", random.between(side / 2, side));
  return input;
}

std::vector<Generator> generators() {
  std::vector<Generator> all = usual_generators(shorten_flights);
  mix_in(all.front(), 2, far_apart);
  all.insert(all.end() - 1, {"far-apart", Size::large, 8, far_apart});
  return all;
}

std::vector<KnownMistake> mistakes() {
  return {{say::lands_on_itself, {variant(say::lands_on_itself), when(say::bounces_home)}},
          {say::bounce, {variant(say::bounce, 1), variant(say::bounce, 2)}},
          {say::distance_cap_too_small, {when(is_far_apart)}},
          {say::chain_exit_not_recorded, {when(say::is_shoved_out)}},
          {say::chain_broken, {variant(say::chain_broken), when(say::is_shoved)}},
          {say::santas_in_input_order, {misreading(number_in_input_order)}},
          {say::target_tie, wrong_tie_breaks(say::target_keys)},
          {say::step_tie, wrong_tie_breaks(say::step_keys)},
          {say::step_not_nearest, {wrong_key(say::step_keys, Fork::Change::drop_key, 0)}},
          forked(say::step_not_nearer),
          {say::out_santa_stays, {playing<OutSantaStays>()}},
          {say::edge_off_by_one,
           {by_output(playing<OtherEdge<0, -1>>()), by_output(playing<OtherEdge<0, 1>>()),
            by_output(playing<OtherEdge<-1, 0>>()), by_output(playing<OtherEdge<1, 0>>())}},
          {say::stun_length, {playing<OtherStun<-1>>(), playing<OtherStun<1>>()}},
          {say::stun_not_renewed, {playing<OtherStun<0, false>>()}},
          forked(say::shove_stuns),
          {say::no_stop_when_all_out, {when(say::all_are_out)}},
          {say::strengths_swapped, {by_output(misreading(swap_strengths))}}};
}

}  // namespace

Definition definition() {
  return {.aliases = {"rudolph-rebellion"},
          .statement = say::statement,
          .format = format_text,
          .labels = {{"santas", say::santa_line}, {"rudolph", say::rudolph_piece.name}},
          .start = start_game<Rebellion>,
          .mistakes = mistakes,
          .generators = generators};
}

}  // namespace gridstep::rudolph
