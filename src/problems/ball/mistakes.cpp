#include <fmt/format.h>

#include "problems/ball/case.hpp"
#include "problems/ball/mistake_messages.hpp"
#include "problems/ball/scene.hpp"

namespace gridstep::ball {
namespace {

using Cut = decltype(Phases::cut);

constexpr std::array all_commands{Command::left, Command::right, Command::up, Command::down};

std::string count_text(std::int64_t count) { return std::to_string(count) + "\n"; }

/// As a program multiplies them, so it is negative if the ends of one axis have crossed.
std::int64_t area_of(const std::optional<Starts>& starts) {
  // Unsigned, since a variant's intervals may be long enough to overflow.
  return starts ? static_cast<std::int64_t>(static_cast<std::uint64_t>(starts->rows.length()) *
                                            starts->cols.length())
                : 0;
}

Sign variant(const Phases& phases) {
  Sign sign = printing<Input>(
      [phases](const Input& input) { return count_text(area_of(rewind(input, phases))); });
  sign.replay = [phases](const Case& input, const FrameSink& sink) {
    narrate(input_of<Input>(input), {}, sink, phases);
  };
  return sign;
}

/// Real programs often get only some commands wrong, so each has a sign, after the one for all.
std::vector<Sign> for_each_command(const Phases& wrong) {
  std::vector<Sign> signs{variant(wrong)};
  for (const Command command : all_commands) {
    signs.push_back(variant({[=](Interval starts, Query query, int side) {
                               return query.command == command ? wrong.shift(starts, query, side)
                                                               : shift_back(starts, query, side);
                             },
                             [=](Interval starts, Query query, int side) {
                               return query.command == command ? wrong.cut(starts, query, side)
                                                               : cut_to_grid(starts, query, side);
                             }}));
  }
  return signs;
}

Sign misreading(const std::function<void(Input&)>& change, const Phases& phases = {}) {
  return by_output(printing<Input>([=](Input input) {
    change(input);
    return count_text(area_of(rewind(input, phases)));
  }));
}

Sign misprinting(std::string (*print)(std::int64_t)) {
  return by_output(
      printing<Input>([print](const Input& input) { return print(area_of(rewind(input))); }));
}

/// Cuts the end that has left the grid, but does not look at the other.
Interval trimmed(Interval starts, int side) {
  return {std::max<std::int64_t>(starts.low, 0), std::min<std::int64_t>(starts.high, side - 1)};
}

std::optional<Interval> cut_unchecked(Interval starts, Query /*query*/, int side) {
  return trimmed(starts, side);
}

std::optional<Interval> cut_late(Interval starts, Query /*query*/, int side) {
  if (starts.low > side || starts.high < 0) return std::nullopt;
  return trimmed(starts, side);
}

std::optional<Interval> cut_by_clamping(Interval starts, Query /*query*/, int side) {
  return Interval{std::clamp<std::int64_t>(starts.low, 0, side - 1),
                  std::clamp<std::int64_t>(starts.high, 0, side - 1)};
}

Interval grow_from_wall(Interval starts, Query query, int side) {
  if (touches_wall(starts, query.command, side)) {
    starts = heading_of(query.command) < 0 ? Interval{0, 0} : Interval{side - 1, side - 1};
  }
  return shift_back(starts, query, side);
}

std::string with_last_undo_unchecked(Input input) {
  const Query first = input.queries.front();
  input.queries.erase(input.queries.begin());
  std::optional<Starts> starts = rewind(input);
  if (starts) undo_query(input, *starts, first, {.cut = cut_unchecked});
  return count_text(area_of(starts));
}

std::string with_one_check_at_the_end(const Input& input) {
  const std::optional<Starts> starts = rewind(input, {.cut = cut_unchecked});
  return count_text(
      starts && starts->rows.length() > 0 && starts->cols.length() > 0 ? area_of(starts) : 0);
}

/// `first` is what the answer holds before any undo.
Sign keeping_last_area(std::int64_t first) {
  return by_output(printing<Input>([first](const Input& input) {
    std::int64_t area = first;
    rewind(input, {}, [&area](const Starts& starts, const Undo& undo) {
      area = undo.after ? area_of(starts) : area;
    });
    return count_text(area);
  }));
}

/// JavaScript prints the fewest digits that give the same double, and then zeros.
std::string as_javascript_prints(std::int64_t count) {
  std::string digits = fmt::format("{}", static_cast<double>(count));
  digits = digits.substr(0, digits.find('e'));
  std::erase(digits, '.');
  digits.resize(std::to_string(count).size(), '0');
  return digits + "\n";
}

std::vector<Sign> enumeration_signs() {
  constexpr std::int64_t too_many = 10'000'000'000;
  const Sign exhausted{.evidence = Evidence::exhaustion};
  return {
      when<Input>(
          [](const Input& input) { return whole_grid(input.rows, input.cols).area() > too_many; },
          exhausted),
      when<Input>([](const Input& input) { return solve(input).count() > too_many; }, exhausted)};
}

std::vector<Sign> swap_signs() {
  const auto swap_target = [](Input& input) { std::swap(input.target.row, input.target.col); };
  const auto swap_sides = [](Input& input) { std::swap(input.rows, input.cols); };
  const auto swap_both = [=](Input& input) {
    swap_target(input);
    swap_sides(input);
  };
  // What a program does with a target off its grid is anyone's guess.
  const auto fits_swapped = [](const Input& input) {
    return std::max(input.target.row, input.target.col) < std::min(input.rows, input.cols);
  };
  return {when<Input>(fits_swapped, misreading(swap_target)),
          when<Input>(fits_swapped, misreading(swap_sides)), misreading(swap_both)};
}

std::vector<Sign> one_undo_signs() {
  const auto keep_last = [](Input& input) { input.queries = {input.queries.back()}; };
  return {misreading(keep_last), misreading([](Input& input) { input.queries.resize(1); })};
}

}  // namespace

std::vector<Mistake> mistakes() {
  return {{"cell-enumeration", 3, say::cell_enumeration, enumeration_signs()},
          {"empty-check-off-by-one", 5, say::empty_check_off_by_one, {variant({.cut = cut_late})}},
          {"clamp-instead-of-empty", 5, say::clamp_instead_of_empty,
           for_each_command({.cut = cut_by_clamping})},
          {"row-col-swap", 2, say::row_col_swap, swap_signs()},
          {"last-step-unchecked",
           5,
           say::last_step_unchecked,
           {printing<Input>(with_last_undo_unchecked)}},
          {"double-product",
           3,
           say::double_product,
           {misprinting([](std::int64_t count) {
              return fmt::format("{:.0f}\n", static_cast<double>(count));
            }),
            misprinting(as_javascript_prints)}},
          {"int32-product", 3, say::int32_product, {misprinting([](std::int64_t count) {
             return count_text(static_cast<std::int32_t>(count));
           })}},
          {"stale-answer", 5, say::stale_answer, {keeping_last_area(0), keeping_last_area(1)}},
          {"return-inside-loop", 4, say::return_inside_loop, one_undo_signs()},
          {"check-only-at-end",
           5,
           say::check_only_at_end,
           {printing<Input>(with_one_check_at_the_end)}},
          {"wall-growth-reset", 4, say::wall_growth_reset,
           for_each_command({.shift = grow_from_wall})}};
}

}  // namespace gridstep::ball
