// The wrong variants of the game, by which mistakes are known.
#include "rules.hpp"

namespace gridstep::tails {
namespace {

/// Where a team fills its track, the count takes the shorter way round from the head.
struct CountsTheShorterWay : Catch {
  using Catch::Catch;
  int place_of(const Team& team, int person) const override {
    return 1 + (team.is_full() ? std::min(person, team.size - person) : person);
  }
};

/// Where a team fills its track, the tail is the head's neighbour.
struct CountsTailAsSecond : Catch {
  using Catch::Catch;
  int place_of(const Team& team, int person) const override {
    return team.is_full() && person + 1 == team.size ? 2 : Catch::place_of(team, person);
  }
};

/// The side of the board that the ball comes from, in the order of the rounds.
enum class Side { left, bottom, right, top };
constexpr int side_count = 4;

Side side_in(int round, Rect board) {
  return static_cast<Side>(round / board.height() % side_count);
}

template <Side... sides>
struct TakesLinesBackwards : Catch {
  using Catch::Catch;
  Flight flight(int round) const override {
    if (((side_in(round, board) != sides) && ...)) return Catch::flight(round);
    const int line = round % board.height();
    return Catch::flight(round - line + (board.bottom - line));
  }
};

template <Side... sides>
struct ThrowsFromOtherEnd : Catch {
  using Catch::Catch;
  Flight flight(int round) const override {
    const auto [from, step] = Catch::flight(round);
    if (((side_in(round, board) != sides) && ...)) return {from, step};
    return {from + step * (board.height() - 1), -step};
  }
};

template <int laps>
bool has_laps(const Record& input) {
  return input["k"] > laps * side_count * input["n"];
}

struct CountsRoundsFromOne : Catch {
  using Catch::Catch;
  Flight flight(int round) const override { return Catch::flight(round + 1); }
};

struct CountsFromTail : Catch {
  using Catch::Catch;
  int place_of(const Team& team, int person) const override { return team.size - person; }
};

struct BallFliesOn : Catch {
  using Catch::Catch;
  bool try_catch(Run& run, Cell ball) override {
    Catch::try_catch(run, ball);
    return false;
  }
};

struct NeverReverses : Catch {
  using Catch::Catch;
  void reverse(Run& /*run*/, Team& /*team*/, int /*number*/) const override {}
};

}  // namespace

std::vector<KnownMistake> mistakes() {
  return {{say::full_loop_order,
           {playing<CountsTheShorterWay>(), playing<CountsTailAsSecond>(),
            when(say::full_team_catches), when(say::full_team_moves)}},
          {say::ball_line_not_mirrored,
           {playing<TakesLinesBackwards<Side::right, Side::top>>(),
            playing<TakesLinesBackwards<Side::right>>(), playing<TakesLinesBackwards<Side::top>>(),
            playing<TakesLinesBackwards<Side::bottom>>()}},
          {say::ball_direction,
           {playing<ThrowsFromOtherEnd<Side::bottom>>(), playing<ThrowsFromOtherEnd<Side::right>>(),
            playing<ThrowsFromOtherEnd<Side::top>>(),
            playing<ThrowsFromOtherEnd<Side::bottom, Side::top>>()}},
          {say::round_not_wrapped, {when(has_laps<1>), when(has_laps<2>)}},
          {say::round_off_by_one, {by_output(playing<CountsRoundsFromOne>())}},
          {say::place_from_tail, {by_output(playing<CountsFromTail>())}},
          {say::ball_flies_on, {playing<BallFliesOn>()}},
          {say::no_reversal, {playing<NeverReverses>()}}};
}

}  // namespace gridstep::tails
