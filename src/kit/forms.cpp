#include "kit/forms.hpp"

#include <algorithm>

#include "kit/case.hpp"

namespace gridstep {
namespace {

/// Gives the answer. A variant that steps off its board, gets stuck or never ends prints nothing,
/// as a real solution would. An empty `start` stands for the problem's own rules.
std::string play_variant(const KitCase& made, const Record& input, const Start& start,
                         const WrongKey& wrong, const Audience* audience = nullptr) {
  const bool has_count = input.format().has_turns();
  // A variant that takes more than twice the right game and some turns is taken never to end.
  constexpr int spare_turns = 20;
  const int turns = has_count ? input.turns() : 2 * made.turns_played() + spare_turns;
  try {
    const std::unique_ptr<Simulation> game =
        (start ? start : made.blueprint().definition.start)(input);
    const int played = play_game(*game, {.turns = turns, .wrong_key = wrong, .audience = audience});
    return has_count || played < turns ? game->answer() : "";
  } catch (const std::out_of_range&) {
    return "";
  } catch (const Unplayable&) {
    return "";
  }
}

Form replayable(const Start& start, const WrongKey& wrong) {
  return {.output =
              [=](const Case& made) {
                return play_variant(KitCase::of(made), KitCase::of(made).input(), start, wrong);
              },
          .replay =
              [=](const Case& made, const FrameSink& sink) {
                const KitCase& own = KitCase::of(made);
                const Audience audience{{}, sink, own.blueprint().format.origin};
                play_variant(own, own.input(), start, wrong, &audience);
              }};
}

}  // namespace

Form playing(const Start& start) { return replayable(start, {}); }

Form misreading(const std::function<void(Record&)>& change) {
  return {.output = [change](const Case& made) {
    Record misread = KitCase::of(made).input();
    change(misread);
    return play_variant(KitCase::of(made), misread, {}, {});
  }};
}

Form printing(const std::function<std::string(const Record&)>& output) {
  return {.output = [output](const Case& made) { return output(KitCase::of(made).input()); }};
}

Form misprinting(const std::function<std::string(std::string answer)>& change) {
  return by_output({.output = [change](const Case& made) { return change(made.answer()); }});
}

Form wrong_key(TieBreak keys, WrongKey::Change change, int key) {
  return replayable({}, {keys.data(), change, key});
}

std::vector<Form> wrong_tie_breaks(TieBreak keys) {
  std::vector<Form> forms;
  for (int key = 1; key < std::ssize(keys); ++key) {
    forms.push_back(wrong_key(keys, WrongKey::Change::reverse_key, key));
    if (key > 1) forms.push_back(wrong_key(keys, WrongKey::Change::swap_keys, key - 1));
    if (key + 1 < std::ssize(keys))
      forms.push_back(wrong_key(keys, WrongKey::Change::drop_key, key));
  }
  const auto has_tie = [keys](const Case& made) {
    return std::ranges::any_of(made.situations(), [keys](const Situation& situation) {
      return std::ranges::any_of(keys.subspan(1),
                                 [&](const Note& key) { return &key == situation.note; });
    });
  };
  forms.push_back({Support::necessity, has_tie});
  return forms;
}

Form when(const Note& happens, Form form) {
  form.situation = [&happens](const Case& made) { return made.has_situation(&happens); };
  return form;
}

Form when(const InputTest& test, Form form) {
  form.situation = [test](const Case& made) { return test(KitCase::of(made).input()); };
  return form;
}

Form only_when(const Note& happens) { return when(happens, {Support::necessity}); }
Form only_when(const InputTest& test) { return when(test, {Support::necessity}); }

Form by_output(Form form) {
  form.support = Support::same_output;
  return form;
}

}  // namespace gridstep
