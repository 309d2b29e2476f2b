// What checking needs beside the rules: legal inputs, and wrong variants.
#include <numeric>

#include "rules.hpp"

namespace gridstep::ruins {
namespace {

std::optional<Fault> find_fault(const Record& input) {
  const std::vector<Cell> cells = grouped(input.grid("pieces"));
  if (cells.empty()) return {};
  return Fault{"pieces", cells[0].row, say::starts_with_group(cell_name(cells[0], 1))};
}

template <bool is_row_first>
struct AngleLast : Excavation {
  using Excavation::Excavation;
  Rank rank(const Move& move) const override {
    const auto [row, col] = move.centre;
    return {-move.score, is_row_first ? row : col, is_row_first ? col : row, move.quarters};
  }
};

template <int most_quarters>
struct FewerAngles : Excavation {
  using Excavation::Excavation;
  Rank rank(const Move& move) const override {
    return move.quarters > most_quarters ? Rank{1} : Excavation::rank(move);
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

/// Sorts the holes by their row and column times these.
template <Cell first, Cell second>
struct OtherRefill : Excavation {
  using Excavation::Excavation;
  Cell refill_order(Cell hole) const override {
    return {first.row * hole.row + first.col * hole.col,
            second.row * hole.row + second.col * hole.col};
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

/// Fewer kinds of piece give more ties and longer chains. The list is then cut to what is needed.
Record make_input(const Format& format, Random& random, Size size) {
  const int kinds = size == Size::max ? 7 : random.between(4, 7);
  Grid<int> pieces(board);
  for (std::vector<Cell> open = cells_of(board); !open.empty(); open = grouped(pieces)) {
    for (const Cell cell : open) pieces[cell] = random.between(1, kinds);
  }
  std::vector<int> spares(300);
  for (int& spare : spares) spare = random.between(1, size == Size::tiny ? 7 : kinds);
  Record input(format);
  input.set("K", size == Size::tiny ? random.between(1, 3) : random.between(1, 10));
  if (size >= Size::large) input.set("K", 10);
  input.set("pieces", pieces);
  input.set("spares", spares);
  if (size >= Size::large) return input;
  try {
    const std::size_t needed = played(Excavation(input), input.turns()).used;
    spares.resize(std::clamp<std::size_t>(needed + random.pick({0, 5, 10, 20}), 10, 300));
  } catch (const Unplayable&) {
    return input;
  }
  input.set("spares", spares);
  return input;
}

/// No piece is blank, and so lower pieces are no easier to read.
void shrink(Shrinker& shrinker) {
  repeat(shrinker, [&shrinker] {
    shrinker.cut_turns();
    shrinker.drop_entries();
  });
}

std::vector<KnownMistake> mistakes() {
  using enum Fork::Change;
  std::vector<Form> other_ties{playing<AngleLast<false>>(), playing<AngleLast<true>>(),
                               wrong_key(say::move_keys, swap_keys, 1),
                               wrong_tie_breaks(say::move_keys).back()};
  for (const int key : {1, 2, 3}) other_ties.push_back(wrong_key(say::move_keys, reverse_key, key));
  return {{say::tie_row_first, {wrong_key(say::move_keys, swap_keys, 2)}},
          {say::move_tie, other_ties},
          {say::no_stop_on_zero,
           {variant(say::no_stop_on_zero, 1), variant(say::no_stop_on_zero, 2),
            when(say::nothing_scores)}},
          {say::rotation_wrong,
           {by_output(playing<FewerAngles<1>>()), playing<FewerAngles<2>>(),
            by_output(playing<MakesOneQuarter>())}},
          {say::centre_row_col_swapped, {by_output(playing<MirroredCentre>())}},
          {say::refill_order,
           {playing<OtherRefill<toward::right, toward::down>>(),
            playing<OtherRefill<toward::up, toward::right>>(),
            playing<OtherRefill<toward::down, toward::right>>()}},
          forked(say::refill_restarts),
          forked(say::chain_capped, 3),
          {say::last_spare_used, {when(say::last_spare)}},
          {say::value_for_each_turn,
           {misprinting(one_on_each_line), by_output(playing<PrintsTotal>())}}};
}

}  // namespace

Definition definition() {
  return {.aliases = {"ancient-ruin-exploration"},
          .statement = say::statement,
          .format = format_text,
          .labels = {{"spares", say::spare_line}},
          .start = start_game<Excavation>,
          .mistakes = mistakes,
          .fault = find_fault,
          .generators = [] { return own_generators(make_input); },
          .shrink = shrink,
          .traits = [](const Record&) { return std::vector<Message>(); }};
}

}  // namespace gridstep::ruins
