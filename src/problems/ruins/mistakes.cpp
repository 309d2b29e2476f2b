// The wrong variants of the rules, and the mistakes that they stand for.
#include <numeric>

#include "rules.hpp"

namespace gridstep::ruins {
namespace {

/// The places in say::move_keys of the keys after the score.
constexpr int angle_key = 1;
constexpr int column_key = 2;
constexpr int row_key = 3;

struct TiesByColumnRowAngle : Excavation {
  using Excavation::Excavation;
  Rank rank(const Move& move) const override {
    return {-move.score, move.centre.col, move.centre.row, move.quarters};
  }
};

struct TiesByRowColumnAngle : Excavation {
  using Excavation::Excavation;
  Rank rank(const Move& move) const override {
    return {-move.score, move.centre.row, move.centre.col, move.quarters};
  }
};

/// A turn in which no move scores prints 0, and the game goes on.
struct GoesOnAfterZero : Excavation {
  using Excavation::Excavation;
  bool ends_the_game(const Move& /*best*/) const override { return false; }
};

/// The same, but that turn prints nothing.
struct GoesOnSilentlyAfterZero : GoesOnAfterZero {
  using GoesOnAfterZero::GoesOnAfterZero;
  void collect_groups(Run& run) override {
    if (has_group()) GoesOnAfterZero::collect_groups(run);
  }
};

/// A larger angle ranks below every other move.
template <int quarters>
struct TurnsAtMost : Excavation {
  using Excavation::Excavation;
  Rank rank(const Move& move) const override {
    return move.quarters > quarters ? Rank{1} : Excavation::rank(move);
  }
};

struct MakesOneQuarter : Excavation {
  using Excavation::Excavation;
  void make(const Move& move) override { Excavation::make({move.centre, 1}); }
};

struct MirroredCentre : Excavation {
  using Excavation::Excavation;
  void make(const Move& move) override {
    Excavation::make({{move.centre.col, move.centre.row}, move.quarters});
  }
};

struct RefillsColumnsFromTheTop : Excavation {
  using Excavation::Excavation;
  Rank refill_rank(Cell hole) const override { return {hole.col, hole.row}; }
};

struct RefillsRowsFromTheBottom : Excavation {
  using Excavation::Excavation;
  Rank refill_rank(Cell hole) const override { return {-hole.row, hole.col}; }
};

struct RefillsInReadingOrder : Excavation {
  using Excavation::Excavation;
  Rank refill_rank(Cell hole) const override { return {hole.row, hole.col}; }
};

struct SparesRestartEachTurn : Excavation {
  using Excavation::Excavation;
  void collect_groups(Run& run) override {
    used = 0;
    Excavation::collect_groups(run);
  }
};

template <int rounds>
struct ChainStopsAfter : Excavation {
  using Excavation::Excavation;
  void collect_groups(Run& run) override {
    values.push_back(0);
    for (int round = 0; round < rounds && has_group(); ++round) remove_and_refill(run);
  }
};

struct PrintsTotal : Excavation {
  using Excavation::Excavation;
  std::string answer() const override {
    return line_of({std::accumulate(values.begin(), values.end(), std::int64_t{0})});
  }
};

std::string one_on_each_line(std::string answer) {
  std::ranges::replace(answer, ' ', '\n');
  return answer;
}

}  // namespace

std::vector<KnownMistake> mistakes() {
  using enum WrongKey::Change;
  const Form any_failure_on_a_tie = wrong_tie_breaks(say::move_keys).back();
  return {
      {say::tie_row_first, {wrong_key(say::move_keys, swap_keys, column_key)}},
      {say::move_tie,
       {playing<TiesByColumnRowAngle>(), playing<TiesByRowColumnAngle>(),
        wrong_key(say::move_keys, swap_keys, angle_key), any_failure_on_a_tie,
        wrong_key(say::move_keys, reverse_key, angle_key),
        wrong_key(say::move_keys, reverse_key, column_key),
        wrong_key(say::move_keys, reverse_key, row_key)}},
      {say::no_stop_on_zero,
       {playing<GoesOnAfterZero>(), playing<GoesOnSilentlyAfterZero>(), when(say::nothing_scores)}},
      {say::rotation_wrong,
       {by_output(playing<TurnsAtMost<1>>()), playing<TurnsAtMost<2>>(),
        by_output(playing<MakesOneQuarter>())}},
      {say::centre_row_col_swapped, {by_output(playing<MirroredCentre>())}},
      {say::refill_order,
       {playing<RefillsColumnsFromTheTop>(), playing<RefillsRowsFromTheBottom>(),
        playing<RefillsInReadingOrder>()}},
      {say::refill_restarts, {playing<SparesRestartEachTurn>()}},
      {say::chain_capped,
       {playing<ChainStopsAfter<1>>(), playing<ChainStopsAfter<2>>(),
        playing<ChainStopsAfter<3>>()}},
      {say::last_spare_used, {when(say::last_spare)}},
      {say::value_for_each_turn,
       {misprinting(one_on_each_line), by_output(playing<PrintsTotal>())}}};
}

}  // namespace gridstep::ruins
