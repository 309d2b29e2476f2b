// The wrong variants of the rules, and the mistakes that they stand for.
#include "rules.hpp"

namespace gridstep::rudolph {
namespace {

/// A search for the nearest Santa that starts at this distance misses those beyond it.
constexpr int small_distance_cap = 1000;

/// The Santa's old cell is not cleared, so with D = 1 it finds itself there.
struct ShovesItself : Rebellion {
  using Rebellion::Rebellion;
  void bounce(Run& run, Santa& santa, Cell back) override {
    Rebellion::bounce(run, santa, back);
    if (santa_strength == 1) land(run, santa, santa.at + back, back, 0);
  }
};

enum class Axis { horizontal, vertical };

/// A Santa who runs into Rudolph along this axis flies on, instead of back.
template <Axis axis>
struct FliesOnwards : Rebellion {
  using Rebellion::Rebellion;
  void bounce(Run& run, Santa& santa, Cell back) override {
    const Axis along = back.row == 0 ? Axis::horizontal : Axis::vertical;
    Rebellion::bounce(run, santa, along == axis ? -back : back);
  }
};

/// The D cells are counted from the Santa's own cell, so it flies one too far.
struct FliesFromOwnCell : Rebellion {
  using Rebellion::Rebellion;
  void bounce(Run& run, Santa& santa, Cell back) override {
    santa.score += santa_strength;
    stun(santa);
    run.mark(say::collision_piece, reindeer);
    land(run, santa, santa.at + back * santa_strength, back, 0);
  }
};

struct ChainStopsAfterOneShove : Rebellion {
  using Rebellion::Rebellion;
  void land(Run& run, Santa& santa, Cell cell, Cell step, int shoves) override {
    if (shoves <= 1) Rebellion::land(run, santa, cell, step, shoves);
  }
};

struct StepsEvenIfNotNearer : Rebellion {
  using Rebellion::Rebellion;
  bool is_nearer(Cell /*to*/, Cell /*from*/) const override { return true; }
};

struct OutSantaStays : Rebellion {
  using Rebellion::Rebellion;
  Santa* santa_at(Cell cell) override {
    Santa* const found = Rebellion::santa_at(cell);
    const auto left = std::ranges::find(santas, cell, &Santa::at);
    return found != nullptr || left == santas.end() || cell == reindeer ? found : &*left;
  }
};

/// The board's first and last lines are off by these.
template <int first, int last>
struct EdgesOffBy : Rebellion {
  using Rebellion::Rebellion;
  Rect area() const override {
    const Rect board = Rebellion::area();
    return {first, first, board.bottom + last, board.right + last};
  }
};

template <int turns>
struct StunOffBy : Rebellion {
  using Rebellion::Rebellion;
  void stun(Santa& santa) const override {
    Rebellion::stun(santa);
    santa.wakes_in_turn += turns;
  }
};

struct StunNotRenewed : Rebellion {
  using Rebellion::Rebellion;
  void stun(Santa& santa) const override {
    if (!is_stunned(santa)) Rebellion::stun(santa);
  }
};

struct ShoveStuns : Rebellion {
  using Rebellion::Rebellion;
  void land(Run& run, Santa& santa, Cell cell, Cell step, int shoves) override {
    if (shoves > 0) stun(santa);
    Rebellion::land(run, santa, cell, step, shoves);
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
    return squared_distance(santa, input.cell("rudolph")) > small_distance_cap;
  });
}

}  // namespace

std::vector<KnownMistake> mistakes() {
  return {{say::lands_on_itself, {playing<ShovesItself>(), when(say::bounces_home)}},
          {say::bounce,
           {playing<FliesOnwards<Axis::horizontal>>(), playing<FliesOnwards<Axis::vertical>>(),
            playing<FliesFromOwnCell>()}},
          {say::distance_cap_too_small, {when(is_far_apart)}},
          {say::chain_exit_not_recorded, {when(say::is_shoved_out)}},
          {say::chain_broken, {playing<ChainStopsAfterOneShove>(), when(say::is_shoved)}},
          {say::santas_in_input_order, {misreading(number_in_input_order)}},
          {say::target_tie, wrong_tie_breaks(say::target_keys)},
          {say::step_tie, wrong_tie_breaks(say::step_keys)},
          {say::step_not_nearest, {wrong_key(say::step_keys, WrongKey::Change::drop_key, 0)}},
          {say::step_not_nearer, {playing<StepsEvenIfNotNearer>()}},
          {say::out_santa_stays, {playing<OutSantaStays>()}},
          {say::edge_off_by_one,
           {by_output(playing<EdgesOffBy<0, -1>>()), by_output(playing<EdgesOffBy<0, 1>>()),
            by_output(playing<EdgesOffBy<-1, 0>>()), by_output(playing<EdgesOffBy<1, 0>>())}},
          {say::stun_length, {playing<StunOffBy<-1>>(), playing<StunOffBy<1>>()}},
          {say::stun_not_renewed, {playing<StunNotRenewed>()}},
          {say::shove_stuns, {playing<ShoveStuns>()}},
          {say::no_stop_when_all_out, {when(say::all_are_out)}},
          {say::strengths_swapped, {by_output(misreading(swap_strengths))}}};
}

}  // namespace gridstep::rudolph
