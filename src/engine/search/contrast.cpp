// Looks for something that most failing inputs have and most passing ones lack, and reports its
// rule. That may be a situation which the rule narrates, or a form of one of its known mistakes.
// Either is called a sign here.
#include "engine/search/contrast.hpp"

#include <cmath>

namespace gridstep {
namespace {

/// Below these, about every third guess was wrong on real solutions.
constexpr double least_correlation = 0.3;
constexpr double least_for_a_situation = 0.2;
constexpr int fewest_with_a_sign = 4;
/// A hang leaves time for fewer inputs, and among so few some sign parts them by chance.
constexpr int fewest_compared = 25;

using Test = std::function<bool(const Case&)>;

Contrast parted_by(const Test& has_sign, int rule, const TrialSet& trial_set) {
  Contrast contrast{rule, nullptr, {}, {}};
  for (const std::vector<Trial>* part : trial_set.parts()) {
    for (const Trial& trial : *part)
      (has_sign(*trial.input) ? contrast.with : contrast.without).add(trial.failed());
  }
  return contrast;
}

/// For each situation of the shrunk failures.
std::vector<Contrast> by_situations(const TrialSet& trial_set) {
  std::vector<Contrast> all;
  for (const Trial& failure : trial_set.shrunk) {
    for (const auto& [note, before] : failure.input->situations()) {
      if (note->rule == 0 || !note->condition ||
          std::ranges::count(all, note, &Contrast::situation) > 0)
        continue;
      const auto happens = [wanted = note](const Case& input) {
        return input.has_situation(wanted);
      };
      all.push_back(parted_by(happens, note->rule, trial_set));
      all.back().situation = note;
    }
  }
  return all;
}

std::vector<Contrast> by_forms(const Forms& forms, const TrialSet& trial_set) {
  std::vector<Contrast> all;
  for (std::size_t form = 0; form < forms.size(); ++form) {
    if (forms.rule(form) == 0 || forms[form].support == Support::exhaustion) continue;
    all.push_back(parted_by(std::bind_front(&Form::is_set_off_by, &forms[form]), forms.rule(form),
                            trial_set));
  }
  return all;
}

std::optional<Contrast> strongest(const std::vector<Contrast>& all, double least) {
  const auto best = std::ranges::max_element(all, {}, &Contrast::correlation);
  return best != all.end() && best->correlation() >= least ? std::optional(*best) : std::nullopt;
}

}  // namespace

double Contrast::correlation() const {
  const double spread = 1.0 * with.tried * without.tried * (with.failed + without.failed) *
                        (with.missed() + without.missed());
  if (spread == 0 || with.failed < fewest_with_a_sign ||
      with.tried + without.tried < fewest_compared)
    return 0;
  return (1.0 * with.failed * without.missed() - 1.0 * with.missed() * without.failed) /
         std::sqrt(spread);
}

Contrast parted_by_traits(const TrialSet& trial_set) {
  const std::vector<Message> traits = trial_set.shrunk.front().input->traits();
  const auto has_them = [&traits](const Case& input) {
    const std::vector<Message> own = input.traits();
    return std::ranges::all_of(
        traits, [&own](const Message& one) { return std::ranges::count(own, one) > 0; });
  };
  return parted_by(has_them, 0, trial_set);
}

std::optional<Contrast> find_contrast(const Problem& problem, const TrialSet& trial_set) {
  std::vector<Contrast> situations = by_situations(trial_set);
  std::vector<Contrast> signs = by_forms(Forms(problem), trial_set);
  signs.insert(signs.begin(), situations.begin(), situations.end());
  const std::optional<Contrast> best = strongest(signs, least_correlation);
  if (!best || parted_by_traits(trial_set).correlation() > best->correlation()) return std::nullopt;
  // It is told by a situation, which the replay of the counterexample can show.
  std::erase_if(situations, [&](const Contrast& one) {
    return one.rule != best->rule || !trial_set.shrunk.front().input->has_situation(one.situation);
  });
  return strongest(situations, least_for_a_situation).value_or(*best);
}

}  // namespace gridstep
