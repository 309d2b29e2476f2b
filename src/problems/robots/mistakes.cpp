// The wrong variants by which mistakes are known.
#include <algorithm>
#include <set>

#include "rules.hpp"

namespace gridstep::robots {
namespace {

/// A robot that lands on one that has not moved yet holds it there, so both explode.
struct StepsOneByOne : Robots {
  using Robots::Robots;

  void step_robots() override {
    std::set<Cell> hit;
    for (Step& robot : robots) {
      if (!hit.contains(robot.from)) robot.to = next_cell(robot.from);
      hit.insert(robot.to);
    }
    std::ranges::sort(robots);
  }
};

struct StepsOneByOneFromLast : StepsOneByOne {
  using StepsOneByOne::StepsOneByOne;

  void step_robots() override {
    std::ranges::reverse(robots);
    StepsOneByOne::step_robots();
  }
};

struct ExplodesInPairs : Robots {
  using Robots::Robots;

  bool survives(Arrivals arrivals) const override { return arrivals.size() % 2 == 1; }
};

struct ExplodesBeforeCatching : Robots {
  using Robots::Robots;

  bool is_caught() const override { return robots_on_player().size() == 1; }
};

/// Robots explode where their keys, `row * R + col`, are equal.
struct KeyedByRows : Robots {
  using Robots::Robots;

  bool survives(Arrivals arrivals) const override {
    const auto key = [this](const Step& step) {
      return step.to.row * board.height() + step.to.col;
    };
    return std::ranges::count(robots, key(arrivals[0]), key) == 1;
  }
};

/// Each robot that explodes blanks the cell that it came from, with whoever is there now.
struct ErasesOldCells : Robots {
  using Robots::Robots;

  bool survives(Arrivals arrivals) const override {
    const auto erases = [&](const Step& other) {
      return other.from == arrivals[0].to && std::ranges::count(robots, other.to, &Step::to) > 1;
    };
    return Robots::survives(arrivals) && std::ranges::none_of(robots, erases);
  }
};

/// The base of variants whose pieces can step off the board, where the answer cannot show them.
struct MayLeaveBoard : Robots {
  using Robots::Robots;

  std::string answer() const override {
    if (lost) return Robots::answer();
    if (!board.contains(player)) return "";
    std::vector<Cell> cells = robot_cells();
    std::erase_if(cells, [this](Cell robot) { return !board.contains(robot); });
    return board_text(pack(board.height(), board.width(), player, cells));
  }
};

/// The robot under the player must then step somewhere, and goes down.
struct WalksOntoRobots : MayLeaveBoard {
  using MayLeaveBoard::MayLeaveBoard;

  bool is_on_robot() const override { return false; }

  Cell next_cell(Cell robot) const override {
    return robot == player ? robot + toward::down : MayLeaveBoard::next_cell(robot);
  }
};

struct SwapsUpAndDown : MayLeaveBoard {
  using MayLeaveBoard::MayLeaveBoard;

  Cell direction_of(char key) const override {
    const Cell direction = MayLeaveBoard::direction_of(key);
    return {-direction.row, direction.col};
  }
};

/// Plays rightly, and notes where robots have exploded and whether the player came there later.
struct RemembersWrecks : Robots {
  std::set<Cell> wrecks;
  bool player_entered = false;

  using Robots::Robots;

  void turn(Run& run) override {
    Robots::turn(run);
    player_entered |= wrecks.contains(player);
    wrecks.insert(explosions.begin(), explosions.end());
  }
};

struct LeavesDeadlyWrecks : RemembersWrecks {
  using RemembersWrecks::RemembersWrecks;

  bool survives(Arrivals arrivals) const override {
    return RemembersWrecks::survives(arrivals) && !wrecks.contains(arrivals[0].to);
  }
};

Robots end_of(const Record& input) { return played(Robots(input), input.turns()); }

bool player_enters_wreck(const Record& input) {
  const RemembersWrecks end = played(RemembersWrecks(input), input.turns());
  return !end.lost && end.player_entered;
}

/// The final board, with the cells of all explosions blanked.
std::string blank_wrecks(const Record& input) {
  const RemembersWrecks end = played(RemembersWrecks(input), input.turns());
  std::string text = end.answer();
  if (end.lost) return text;
  for (const Cell wreck : end.wrecks) text[flat_index(wreck, input["C"] + 1)] = '.';
  return text;
}

/// Prints a loss with the number that `count` makes of the moves up to it.
Form miscounting(std::ptrdiff_t (*count)(std::string_view moves)) {
  return by_output(printing([count](const Record& input) {
    Robots end = end_of(input);
    end.moves_made = static_cast<int>(count(std::string_view(end.moves).substr(0, end.moves_made)));
    return end.answer();
  }));
}

bool is_lost_on_last_move(const Record& input) {
  const Robots end = end_of(input);
  return end.lost && end.moves_made == input.turns();
}

bool is_lost_early(const Record& input) { return end_of(input).moves_made < input.turns(); }

/// The output holds one of `marks`, which tell a board from a loss.
Form output_has(std::string_view marks) {
  return {.symptom = [marks](std::string_view output) {
    return output.find_first_of(marks) != std::string_view::npos;
  }};
}

/// For a mistake after which solutions go on in many ways, of which the variant is only one.
Form with_any_output(const Form& variant) {
  return {.situation = std::bind_front(&Form::is_set_off_by, variant)};
}

std::vector<Form> keypad_forms() {
  std::vector<Form> forms{by_output(playing<SwapsUpAndDown>())};
  for (const char key : std::string_view("12346789")) {
    forms.push_back(when([key](const Record& input) {
      return std::ranges::count(input.values("moves"), key) > 0 && !end_of(input).lost;
    }));
  }
  return forms;
}

bool survives_on_wide_board(const Record& input) {
  return input["C"] > input["R"] && !end_of(input).lost;
}

bool survives_on_tall_board(const Record& input) {
  return input["C"] < input["R"] && !end_of(input).lost;
}

void drop_stays(Record& input) {
  std::vector<int> moves = input.values("moves");
  std::erase(moves, stay_key);
  input.set("moves", moves);
}

}  // namespace

std::vector<KnownMistake> mistakes() {
  const Form unchecked_step = playing<WalksOntoRobots>();
  const auto is_over_at_once = [](const Record& input) { return end_of(input).moves_made == 1; };
  const Form loses{.symptom = [](std::string_view output) { return output.starts_with("kraj"); }};
  return {{say::sequential_move, {playing<StepsOneByOne>(), playing<StepsOneByOneFromLast>()}},
          {say::pair_only_explosion, {playing<ExplodesInPairs>()}},
          {say::explode_before_catch, {playing<ExplodesBeforeCatching>()}},
          {say::last_move_death, {when(is_lost_on_last_move, output_has(".RI"))}},
          {say::wrong_stride,
           {playing<KeyedByRows>(), when(survives_on_wide_board), when(survives_on_tall_board)}},
          {say::dead_robot_erases, {playing<ErasesOldCells>(), by_output(printing(blank_wrecks))}},
          {say::no_step_check,
           {by_output(unchecked_step), with_any_output(when(is_over_at_once, unchecked_step))}},
          {say::wreck_persists, {playing<LeavesDeadlyWrecks>(), when(player_enters_wreck, loses)}},
          {say::turn_off_by_one,
           {miscounting([](std::string_view moves) { return std::ssize(moves) - 1; }),
            miscounting([](std::string_view moves) { return std::ssize(moves) + 1; })}},
          {say::no_stop_after_death, {when(is_lost_early, output_has("k"))}},
          {say::keypad_typo, keypad_forms()},
          {say::stay_not_counted,
           {miscounting([](std::string_view moves) {
              return std::ssize(moves) - std::ranges::count(moves, stay_key);
            }),
            by_output(misreading(drop_stays))}}};
}

}  // namespace gridstep::robots
