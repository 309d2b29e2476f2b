#include <fmt/format.h>

#include <algorithm>

#include "problems/ball/rules.hpp"

namespace gridstep::ball {
namespace {

constexpr std::array all_commands{Command::left, Command::right, Command::up, Command::down};

Form variant(const Phases& phases) {
  return playing(
      [phases](const Record& input) { return std::make_unique<Ball>(input_of(input), phases); });
}

Form counting(const std::function<std::int64_t(Input)>& count) {
  return printing([count](const Record& input) { return line_of({count(input_of(input))}); });
}

Form when_input(bool (*test)(const Input&), Form form) {
  return when([test](const Record& input) { return test(input_of(input)); }, std::move(form));
}

/// Real programs often get only some commands wrong, so each has a sign, after the one for all.
std::vector<Form> for_each_command(const Phases& wrong) {
  std::vector<Form> forms{variant(wrong)};
  for (const Command command : all_commands) {
    forms.push_back(variant({[=](Interval starts, Query query, int side) {
                               return query.command == command ? wrong.shift(starts, query, side)
                                                               : shift_back(starts, query, side);
                             },
                             [=](Interval starts, Query query, int side) {
                               return query.command == command ? wrong.cut(starts, query, side)
                                                               : cut_to_grid(starts, query, side);
                             }}));
  }
  return forms;
}

Form with_changed(const std::function<void(Input&)>& change) {
  return by_output(counting([change](Input input) {
    change(input);
    return area_of(rewind(input));
  }));
}

Form printing_count(std::string (*print)(std::int64_t)) {
  return misprinting([print](const std::string& answer) { return print(std::stoll(answer)); });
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

std::int64_t with_last_undo_unchecked(Input input) {
  const Query first = input.queries.front();
  input.queries.erase(input.queries.begin());
  std::optional<Starts> starts = rewind(input);
  if (starts) undo_query(input, *starts, first, {.cut = cut_unchecked});
  return area_of(starts);
}

std::int64_t with_one_check_at_the_end(const Input& input) {
  const std::optional<Starts> starts = rewind(input, {.cut = cut_unchecked});
  return starts && starts->rows.length() > 0 && starts->cols.length() > 0 ? area_of(starts) : 0;
}

/// `first` is what the answer holds before any undo.
Form keeping_last_area(std::int64_t first) {
  return by_output(counting([first](const Input& input) {
    std::int64_t area = first;
    Starts starts = starts_of(single_cell(input.target));
    for (auto query = input.queries.rbegin(); query != input.queries.rend(); ++query) {
      if (!undo_query(input, starts, *query, {}).after) break;
      area = area_of(starts);
    }
    return area;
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

std::vector<Form> enumeration_forms() {
  constexpr std::int64_t too_many = 10'000'000'000;
  const Form exhausted{.evidence = Evidence::exhaustion};
  return {
      when_input(
          [](const Input& input) { return whole_grid(input.rows, input.cols).area() > too_many; },
          exhausted),
      when_input([](const Input& input) { return solve(input).count() > too_many; }, exhausted)};
}

std::vector<Form> swap_forms() {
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
  return {when_input(fits_swapped, with_changed(swap_target)),
          when_input(fits_swapped, with_changed(swap_sides)), with_changed(swap_both)};
}

std::vector<Form> one_undo_forms() {
  const auto keep_last = [](Input& input) { input.queries = {input.queries.back()}; };
  return {with_changed(keep_last), with_changed([](Input& input) { input.queries.resize(1); })};
}

}  // namespace

std::vector<KnownMistake> mistakes() {
  return {{say::cell_enumeration, enumeration_forms()},
          {say::empty_check_off_by_one, {variant({.cut = cut_late})}},
          {say::clamp_instead_of_empty, for_each_command({.cut = cut_by_clamping})},
          {say::row_col_swap, swap_forms()},
          {say::last_step_unchecked, {counting(with_last_undo_unchecked)}},
          {say::double_product,
           {printing_count([](std::int64_t count) {
              return fmt::format("{:.0f}\n", static_cast<double>(count));
            }),
            printing_count(as_javascript_prints)}},
          {say::int32_product, {printing_count([](std::int64_t count) {
             return line_of({static_cast<std::int32_t>(count)});
           })}},
          {say::stale_answer, {keeping_last_area(0), keeping_last_area(1)}},
          {say::return_inside_loop, one_undo_forms()},
          {say::check_only_at_end, {counting(with_one_check_at_the_end)}},
          {say::wall_growth_reset, for_each_command({.shift = grow_from_wall})}};
}

}  // namespace gridstep::ball
