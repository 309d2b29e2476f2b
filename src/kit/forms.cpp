#include "kit/forms.hpp"

#include <algorithm>

#include "kit/case.hpp"

namespace gridstep {
namespace {

/// Gives the answer. A variant that steps off its board, gets stuck or never ends prints nothing,
/// as a real solution would. An empty `start` stands for the problem's own rules.
std::string play_variant(const KitCase& made, const Record& input, const Start& start,
                         const Fork& fork, const Audience* audience = nullptr) {
  const bool has_count = input.format().has_turns();
  const int turns = has_count ? input.turns() : 2 * made.turns_played() + 20;
  try {
    const std::unique_ptr<Simulation> game =
        (start ? start : made.blueprint().definition.start)(input);
    const int played = play_game(*game, {.turns = turns, .fork = fork, .audience = audience});
    return has_count || played < turns ? game->answer() : "";
  } catch (const std::out_of_range&) {
    return "";
  } catch (const Unplayable&) {
    return "";
  }
}

Form replayable(const Start& start, const Fork& fork) {
  return {.output =
              [=](const Case& made) {
                return play_variant(KitCase::of(made), KitCase::of(made).input(), start, fork);
              },
          .replay =
              [=](const Case& made, const FrameSink& sink) {
                const KitCase& own = KitCase::of(made);
                const Audience audience{{}, sink, own.blueprint().format.origin};
                play_variant(own, own.input(), start, fork, &audience);
              }};
}

}  // namespace

Form variant(const Mistake& mistake, int number) {
  return replayable({}, {&mistake, Fork::Change::rules, number});
}

KnownMistake forked(const Mistake& mistake, int forms) {
  KnownMistake known{mistake, {}};
  for (int number = 1; number <= forms; ++number) known.forms.push_back(variant(mistake, number));
  return known;
}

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

Form wrong_key(TieBreak keys, Fork::Change change, int key) {
  return replayable({}, {keys.data(), change, key});
}

std::vector<Form> wrong_tie_breaks(TieBreak keys) {
  std::vector<Form> forms;
  for (int key = 1; key < std::ssize(keys); ++key) {
    forms.push_back(wrong_key(keys, Fork::Change::reverse_key, key));
    if (key > 1) forms.push_back(wrong_key(keys, Fork::Change::swap_keys, key - 1));
    if (key + 1 < std::ssize(keys)) forms.push_back(wrong_key(keys, Fork::Change::drop_key, key));
  }
  const auto has_tie = [keys](const Case& made) {
    return std::ranges::any_of(made.situations(), [keys](const Situation& situation) {
      return std::ranges::any_of(keys.subspan(1),
                                 [&](const Note& key) { return &key == situation.note; });
    });
  };
  forms.push_back({Evidence::necessity, has_tie});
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

Form only_when(const Note& happens) { return when(happens, {Evidence::necessity}); }
Form only_when(const InputTest& test) { return when(test, {Evidence::necessity}); }

Form by_output(Form form) {
  form.evidence = Evidence::same_output;
  return form;
}

}  // namespace gridstep
