#include <set>

#include "problems/robots/case.hpp"
#include "problems/robots/mistake_messages.hpp"
#include "problems/robots/scene.hpp"

namespace gridstep::robots {
namespace {

using MakePhases = std::function<Phases(const Input&)>;

/// A wrong step may leave the board, where the answer cannot show it.
std::string visible_answer(const Input& input, State state) {
  const Rect board = whole_grid(input.rows, input.cols);
  if (!state.lost && !board.contains(state.player)) return "";
  std::erase_if(state.robots, [&](Cell robot) { return !board.contains(robot); });
  return answer_text(input, state);
}

/// Each game gets its own phases, so they may remember earlier moves.
Sign variant_for(const MakePhases& make) {
  Sign sign = printing<Input>(
      [make](const Input& input) { return visible_answer(input, play(input, make(input))); });
  sign.replay = [make](const Case& made, const FrameSink& sink) {
    const auto& input = input_of<Input>(made);
    Narrator narrator(whole_grid(input.rows, input.cols), {}, sink);
    narrator.started(start_state(input), input.moves.size());
    play(input, make(input), narrator);
  };
  return sign;
}

Sign variant(const Phases& phases) {
  return variant_for([phases](const Input& /*input*/) { return phases; });
}

/// Prints a loss with the number that `count` makes of the moves up to it.
Sign miscounting(int (*count)(std::string_view moves)) {
  return by_output(printing<Input>([count](const Input& input) {
    State end = play(input);
    end.moves_made = count(std::string_view(input.moves).substr(0, end.moves_made));
    return answer_text(input, end);
  }));
}

/// The output must hold one of `marks`, which tell a board from a loss.
Sign when_lost(bool on_last_move, std::string_view marks) {
  const auto is_lost = [on_last_move](const Input& input) {
    const State end = play(input);
    return end.lost && (end.moves_made == std::ssize(input.moves)) == on_last_move;
  };
  return when<Input>(is_lost, {.symptom = [marks](std::string_view output) {
                       return output.find_first_of(marks) != std::string_view::npos;
                     }});
}

bool never(const State& /*state*/) { return false; }

/// A robot that lands on one that has not moved yet holds it there, so both explode.
std::vector<Step> step_one_by_one(const State& state, bool backwards) {
  std::vector<Step> steps;
  std::set<Cell> hit;
  std::vector<Cell> robots = state.robots;
  if (backwards) std::ranges::reverse(robots);
  for (const Cell robot : robots) {
    steps.push_back({hit.contains(robot) ? robot : chase(robot, state.player), robot});
    hit.insert(steps.back().to);
  }
  std::ranges::sort(steps);
  return steps;
}

std::vector<Cell> odd_ones_out(std::span<const Step> steps) {
  std::vector<Cell> left;
  for_each_arrival(steps, [&](std::span<const Step> arrivals) {
    if (arrivals.size() % 2 == 1) left.push_back(arrivals[0].to);
  });
  return left;
}

bool caught_by_one(const State& state) {
  return std::ranges::count(state.robots, state.player) == 1;
}

/// The robot under the player has to move, and goes down.
std::vector<Step> step_off_player(const State& state) {
  std::vector<Step> steps = step_robots(state);
  for (Step& step : steps) {
    if (step.from == state.player) ++step.to.row;
  }
  std::ranges::sort(steps);
  return steps;
}

/// Robots explode where their keys, `row * R + col`, are equal.
Phases keyed_by_rows(const Input& input) {
  const auto key = [rows = input.rows](const Step& step) {
    return step.to.row * rows + step.to.col;
  };
  return {.explode = [key](std::span<const Step> steps) {
    std::vector<Cell> left;
    for (const Step& step : steps) {
      if (std::ranges::count(steps, key(step), key) == 1) left.push_back(step.to);
    }
    return left;
  }};
}

/// The cells that `mark` picks for each destroyed robot destroy whoever stands there: from then on
/// if `lasting`, or else in that move.
Phases with_scars(Cell Step::* mark, bool lasting) {
  return {
      .explode = [mark, lasting, scars = std::set<Cell>()](std::span<const Step> steps) mutable {
        if (!lasting) scars.clear();
        for_each_arrival(steps, [&](std::span<const Step> arrivals) {
          for (const Step& step : arrivals.size() > 1 ? arrivals : arrivals.first(0))
            scars.insert(step.*mark);
        });
        std::vector<Cell> left = survivors(steps);
        std::erase_if(left, [&](Cell robot) { return scars.contains(robot); });
        return left;
      }};
}

/// Notes where robots explode, and whether the player comes there later.
struct WreckWatcher : Observer {
  void moved(const State& state, Cell /*from*/, char /*key*/) override {
    entered |= wrecks.contains(state.player);
  }
  void exploded(const State& /*state*/, std::span<const Step> steps) override {
    for_each_arrival(steps, [this](std::span<const Step> arrivals) {
      if (arrivals.size() > 1) wrecks.insert(arrivals[0].to);
    });
  }

  std::set<Cell> wrecks;
  bool entered = false;
};

bool player_enters_wreck(const Input& input) {
  WreckWatcher watcher;
  return !play(input, {}, watcher).lost && watcher.entered;
}

/// The final board, with the cells of all explosions blanked.
std::string blank_wrecks(const Input& input) {
  WreckWatcher watcher;
  const State end = play(input, {}, watcher);
  std::string text = answer_text(input, end);
  if (end.lost) return text;
  for (const Cell wreck : watcher.wrecks) text[flat_index(wreck, input.cols + 1)] = '.';
  return text;
}

std::vector<Sign> keypad_signs() {
  const auto upside_down = [](Cell player, char key) {
    return player + Cell{-key_offset(key).row, key_offset(key).col};
  };
  std::vector<Sign> signs{by_output(variant({.move = upside_down}))};
  for (const char key : std::string_view("12346789")) {
    signs.push_back(when<Input>([key](const Input& input) {
      return input.moves.find(key) != std::string::npos && !play(input).lost;
    }));
  }
  return signs;
}

Sign when_shaped(int wider) {
  return when<Input>([wider](const Input& input) {
    return sign(input.cols - input.rows) == wider && !play(input).lost;
  });
}

std::string without_stays(Input input) {
  std::erase(input.moves, '5');
  return answer_text(input, play(input));
}

}  // namespace

std::vector<Mistake> mistakes() {
  const Sign unchecked_step = variant({.steps_on_robot = never, .step = step_off_player});
  const auto is_lost_at_once = [](const Input& input) { return play(input).moves_made == 1; };
  const auto one_by_one = [](bool backwards) {
    return variant(
        {.step = [backwards](const State& state) { return step_one_by_one(state, backwards); }});
  };
  return {
      {"sequential-move", 3, say::sequential_move, {one_by_one(false), one_by_one(true)}},
      {"pair-only-explosion", 5, say::pair_only_explosion, {variant({.explode = odd_ones_out})}},
      {"explode-before-catch",
       4,
       say::explode_before_catch,
       {variant({.is_caught = caught_by_one})}},
      {"last-move-death", 4, say::last_move_death, {when_lost(true, ".RI")}},
      {"wrong-stride",
       5,
       say::wrong_stride,
       {variant_for(keyed_by_rows), when_shaped(1), when_shaped(-1)}},
      {"dead-robot-erases",
       5,
       say::dead_robot_erases,
       {variant(with_scars(&Step::from, false)), by_output(printing<Input>(blank_wrecks))}},
      {"no-step-check",
       2,
       say::no_step_check,
       {unchecked_step, when<Input>(is_lost_at_once, unchecked_step)}},
      {"wreck-persists",
       5,
       say::wreck_persists,
       {variant(with_scars(&Step::to, true)),
        when<Input>(
            player_enters_wreck,
            {.symptom = [](std::string_view output) { return output.starts_with("kraj"); }})}},
      {"turn-off-by-one",
       1,
       say::turn_off_by_one,
       {miscounting([](std::string_view moves) { return static_cast<int>(moves.size()) - 1; }),
        miscounting([](std::string_view moves) { return static_cast<int>(moves.size()) + 1; })}},
      {"no-stop-after-death", 4, say::no_stop_after_death, {when_lost(false, "k")}},
      {"keypad-typo", 1, say::keypad_typo, keypad_signs()},
      {"stay-not-counted",
       1,
       say::stay_not_counted,
       {miscounting([](std::string_view moves) {
          return static_cast<int>(std::ssize(moves) - std::ranges::count(moves, '5'));
        }),
        by_output(printing<Input>(without_stays))}}};
}

}  // namespace gridstep::robots
