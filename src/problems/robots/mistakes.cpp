#include <algorithm>
#include <set>

#include "problems/robots/rules.hpp"

namespace gridstep::robots {
namespace {

Robots end_of(const Record& input) { return played(Robots(input), input.turns()); }

/// A robot that lands on one that has not moved yet holds it there, so both explode.
template <bool Backwards>
class OneByOne : public Robots {
 public:
  using Robots::Robots;

 protected:
  void step_robots(Run& /*run*/) override {
    std::set<Cell> hit;
    if (Backwards) std::ranges::reverse(robots);
    for (Step& robot : robots) {
      if (!hit.contains(robot.from)) robot.to = robot.from + step_towards(robot.from, player);
      hit.insert(robot.to);
    }
    std::ranges::sort(robots);
  }
};

/// Robots explode where their keys, `row * R + col`, are equal.
class KeyedByRows : public Robots {
 public:
  using Robots::Robots;

 protected:
  bool survives(std::span<const Step> arrivals) const override {
    const auto key = [this](const Step& step) {
      return step.to.row * board.height() + step.to.col;
    };
    return std::ranges::count(robots, key(arrivals[0]), key) == 1;
  }
};

/// Each robot that explodes blanks the cell that it came from, with whoever is there now.
class ErasesOldCells : public Robots {
 public:
  using Robots::Robots;

 protected:
  bool survives(std::span<const Step> arrivals) const override {
    return arrivals.size() == 1 && std::ranges::none_of(robots, [&](const Step& other) {
             return other.from == arrivals[0].to &&
                    std::ranges::count(robots, other.to, &Step::to) > 1;
           });
  }
};

/// Remembers where robots have exploded, and whether the player came there later.
class WithWrecks : public Robots {
 public:
  using Robots::Robots;

  void turn(Run& run) override {
    Robots::turn(run);
    player_entered |= wrecks.contains(player);
    wrecks.insert(explosions.begin(), explosions.end());
  }

  std::set<Cell> wrecks;
  bool player_entered = false;
};

class WithDeadlyWrecks : public WithWrecks {
 public:
  using WithWrecks::WithWrecks;

 protected:
  bool survives(std::span<const Step> arrivals) const override {
    return arrivals.size() == 1 && !wrecks.contains(arrivals[0].to);
  }
};

bool player_enters_wreck(const Record& input) {
  const WithWrecks end = played(WithWrecks(input), input.turns());
  return !end.lost && end.player_entered;
}

/// The final board, with the cells of all explosions blanked.
std::string blank_wrecks(const Record& input) {
  const WithWrecks end = played(WithWrecks(input), input.turns());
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

/// The output must hold one of `marks`, which tell a board from a loss.
Form when_lost(bool on_last_move, std::string_view marks) {
  const auto is_lost = [on_last_move](const Record& input) {
    const Robots end = end_of(input);
    return end.lost && (end.moves_made == input.turns()) == on_last_move;
  };
  return when(is_lost, {.symptom = [marks](std::string_view output) {
                return output.find_first_of(marks) != std::string_view::npos;
              }});
}

std::vector<Form> keypad_forms() {
  std::vector<Form> forms{by_output(variant(say::keypad_typo))};
  for (const char key : std::string_view("12346789")) {
    forms.push_back(when([key](const Record& input) {
      return std::ranges::count(input.values("moves"), key) > 0 && !end_of(input).lost;
    }));
  }
  return forms;
}

Form when_shaped(int wider) {
  return when([wider](const Record& input) {
    return sign(input["C"] - input["R"]) == wider && !end_of(input).lost;
  });
}

void drop_stays(Record& input) {
  std::vector<int> moves = input.values("moves");
  std::erase(moves, '5');
  input.set("moves", moves);
}

}  // namespace

std::vector<KnownMistake> mistakes() {
  const Form unchecked_step = variant(say::no_step_check);
  const auto is_over_at_once = [](const Record& input) { return end_of(input).moves_made == 1; };
  const Form loses{.symptom = [](std::string_view output) { return output.starts_with("kraj"); }};
  return {{say::sequential_move, {playing<OneByOne<false>>(), playing<OneByOne<true>>()}},
          forked(say::pair_only_explosion),
          forked(say::explode_before_catch),
          {say::last_move_death, {when_lost(true, ".RI")}},
          {say::wrong_stride, {playing<KeyedByRows>(), when_shaped(1), when_shaped(-1)}},
          {say::dead_robot_erases, {playing<ErasesOldCells>(), by_output(printing(blank_wrecks))}},
          {say::no_step_check, {unchecked_step, when(is_over_at_once, unchecked_step)}},
          {say::wreck_persists, {playing<WithDeadlyWrecks>(), when(player_enters_wreck, loses)}},
          {say::turn_off_by_one,
           {miscounting([](std::string_view moves) { return std::ssize(moves) - 1; }),
            miscounting([](std::string_view moves) { return std::ssize(moves) + 1; })}},
          {say::no_stop_after_death, {when_lost(false, "k")}},
          {say::keypad_typo, keypad_forms()},
          {say::stay_not_counted,
           {miscounting([](std::string_view moves) {
              return std::ssize(moves) - std::ranges::count(moves, '5');
            }),
            by_output(misreading(drop_stays))}}};
}

}  // namespace gridstep::robots
