// The wrong variants by which mistakes are known.
#include <fmt/format.h>

#include <algorithm>

#include "rules.hpp"

namespace gridstep::ball {
namespace {

/// Takes a low end that is just past the last line for one on the grid.
struct EmptiesOneLineLate : Ball {
  using Ball::Ball;

  bool is_off_grid(Interval lines, Command command) const override {
    return lines.high < 0 || lines.low > last_line(command) + 1;
  }
};

struct ClampsToGrid : Ball {
  using Ball::Ball;

  std::optional<Interval> cut_to_grid(Interval lines, Command command) const override {
    return Interval{std::clamp<std::int64_t>(lines.low, 0, last_line(command)),
                    std::clamp<std::int64_t>(lines.high, 0, last_line(command))};
  }
};

/// Its count is negative if the last undo leaves the ends of an axis crossed.
struct SkipsLastCheck : Ball {
  bool is_last_turn = false;

  using Ball::Ball;

  void turn(Run& run) override {
    is_last_turn = run.turn() == run.turns();
    Ball::turn(run);
  }

  bool is_off_grid(Interval lines, Command command) const override {
    return !is_last_turn && Ball::is_off_grid(lines, command);
  }
};

struct ChecksOnlyAtEnd : Ball {
  using Ball::Ball;

  bool is_off_grid(Interval /*lines*/, Command /*command*/) const override { return false; }

  std::string answer() const override {
    const bool has_cells = starts && starts->rows.length() > 0 && starts->cols.length() > 0;
    return line_of({has_cells ? count() : 0});
  }
};

/// Once the rectangle is empty, it answers with the count before that.
struct KeepsLastCount : Ball {
  std::int64_t last_count;

  KeepsLastCount(const Record& input, std::int64_t first_count)
      : Ball(input), last_count(first_count) {}

  void turn(Run& run) override {
    Ball::turn(run);
    if (starts) last_count = count();
  }

  std::string answer() const override { return line_of({last_count}); }
};

/// An interval that touches the wall grows as if it held only the line at that wall.
struct GrowsFromWallAlone : Ball {
  using Ball::Ball;

  Interval shift_back(Interval lines, Query query) const override {
    if (!touches_wall(lines, query.command)) return Ball::shift_back(lines, query);
    const int wall = heading_of(query.command) < 0 ? 0 : last_line(query.command);
    return Ball::shift_back({wall, wall}, query);
  }
};

/// Undoes one command as `Wrong` does, and the others rightly.
template <typename Wrong>
struct WrongInOneCommand : Wrong {
  Command wrong_command;

  WrongInOneCommand(const Record& input, Command command) : Wrong(input), wrong_command(command) {}

  // NOLINTBEGIN(bugprone-parent-virtual-call): the other commands must pass over `Wrong`.
  Interval shift_back(Interval lines, Query query) const override {
    return query.command == wrong_command ? Wrong::shift_back(lines, query)
                                          : Ball::shift_back(lines, query);
  }

  std::optional<Interval> cut_to_grid(Interval lines, Command command) const override {
    return command == wrong_command ? Wrong::cut_to_grid(lines, command)
                                    : Ball::cut_to_grid(lines, command);
  }
  // NOLINTEND(bugprone-parent-virtual-call)
};

/// Real programs often get only some commands wrong, so each has a form, after the one for all.
template <typename Wrong>
std::vector<Form> for_each_command() {
  std::vector<Form> forms{playing<Wrong>()};
  for (const Command command : {Command::left, Command::right, Command::up, Command::down})
    forms.push_back(playing_with<WrongInOneCommand<Wrong>>(command));
  return forms;
}

/// Like `playing_with`, but with no replay, for a variant whose answer its picture would not
/// explain.
template <typename Wrong, typename... Settings>
Form printing_answer_of(const Settings&... settings) {
  return printing([=](const Record& input) {
    return played(Wrong(input, settings...), input.turns()).answer();
  });
}

Form when_input(bool (*test)(const Input&), Form form) {
  return when([test](const Record& input) { return test(input_of(input)); }, std::move(form));
}

Form misreading_input(const std::function<void(Input&)>& change) {
  return by_output(misreading([change](Record& input) { edit(input, change); }));
}

Form printing_count(std::string (*print)(std::int64_t)) {
  return misprinting([print](const std::string& answer) { return print(std::stoll(answer)); });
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
  const Form exhausted{.support = Support::exhaustion};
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
  return {when_input(fits_swapped, misreading_input(swap_target)),
          when_input(fits_swapped, misreading_input(swap_sides)), misreading_input(swap_both)};
}

std::vector<Form> one_undo_forms() {
  const auto keep_last = [](Input& input) { input.queries = {input.queries.back()}; };
  return {misreading_input(keep_last),
          misreading_input([](Input& input) { input.queries.resize(1); })};
}

}  // namespace

std::vector<KnownMistake> mistakes() {
  constexpr std::int64_t nothing = 0;
  constexpr std::int64_t only_target = 1;
  return {{say::cell_enumeration, enumeration_forms()},
          {say::empty_check_off_by_one, {playing<EmptiesOneLineLate>()}},
          {say::clamp_instead_of_empty, for_each_command<ClampsToGrid>()},
          {say::row_col_swap, swap_forms()},
          {say::last_step_unchecked, {printing_answer_of<SkipsLastCheck>()}},
          {say::double_product,
           {printing_count([](std::int64_t count) {
              return fmt::format("{:.0f}\n", static_cast<double>(count));
            }),
            printing_count(as_javascript_prints)}},
          {say::int32_product, {printing_count([](std::int64_t count) {
             return line_of({static_cast<std::int32_t>(count)});
           })}},
          {say::stale_answer,
           {by_output(printing_answer_of<KeepsLastCount>(nothing)),
            by_output(printing_answer_of<KeepsLastCount>(only_target))}},
          {say::return_inside_loop, one_undo_forms()},
          {say::check_only_at_end, {printing_answer_of<ChecksOnlyAtEnd>()}},
          {say::wall_growth_reset, for_each_command<GrowsFromWallAlone>()}};
}

}  // namespace gridstep::ball
