// Each rule has signs: the situations that it narrates, and the forms of its known mistakes. A bug
// that is on no list still tends to fail where some sign of its rule shows, and to pass elsewhere.
#include "engine/search/contrast.hpp"

#include <cmath>

namespace gridstep {
namespace {

/// Below these, about every third guess was wrong on real solutions.
constexpr double least_correlation = 0.3;
constexpr double least_for_a_situation = 0.2;
constexpr int fewest_with_a_sign = 4;

using Test = std::function<bool(const Case&)>;

/// The phi coefficient: 1 if just the inputs with the sign fail, and 0 if the sign tells nothing.
double correlation(const Contrast& contrast) {
  const Tally& with = contrast.with;
  const Tally& without = contrast.without;
  const double spread = 1.0 * with.tried * without.tried * (with.failed + without.failed) *
                        (with.missed() + without.missed());
  if (spread == 0 || with.failed < fewest_with_a_sign) return 0;
  return (1.0 * with.failed * without.missed() - 1.0 * with.missed() * without.failed) /
         std::sqrt(spread);
}

Contrast parted_by(const Test& has_sign, int rule, const Sample& sample) {
  Contrast contrast{rule, nullptr, {}, {}};
  for (const std::vector<Trial>* part : sample.parts()) {
    for (const Trial& trial : *part)
      (has_sign(*trial.input) ? contrast.with : contrast.without).add(trial.failed());
  }
  return contrast;
}

/// For each situation of the shrunk failures.
std::vector<Contrast> by_situations(const Sample& sample) {
  std::vector<Contrast> all;
  for (const Trial& failure : sample.shrunk) {
    for (const auto& [note, before] : failure.input->situations()) {
      if (note->rule == 0 || !note->condition ||
          std::ranges::count(all, note, &Contrast::situation) > 0)
        continue;
      const auto happens = [wanted = note](const Case& input) {
        return input.has_situation(wanted);
      };
      all.push_back(parted_by(happens, note->rule, sample));
      all.back().situation = note;
    }
  }
  return all;
}

std::vector<Contrast> by_forms(const Forms& forms, const Sample& sample) {
  std::vector<Contrast> all;
  for (std::size_t form = 0; form < forms.size(); ++form) {
    if (forms.rule(form) == 0 || forms[form].evidence == Evidence::exhaustion) continue;
    all.push_back(
        parted_by(std::bind_front(&Form::is_set_off_by, &forms[form]), forms.rule(form), sample));
  }
  return all;
}

/// What shrinking left in the counterexample, such as a large N, belongs to no rule.
Contrast by_traits(const Sample& sample) {
  const std::vector<Message> traits = sample.shrunk.front().input->traits();
  const auto has_them = [&traits](const Case& input) {
    const std::vector<Message> own = input.traits();
    return std::ranges::all_of(
        traits, [&own](const Message& one) { return std::ranges::count(own, one) > 0; });
  };
  return parted_by(has_them, 0, sample);
}

std::optional<Contrast> strongest(const std::vector<Contrast>& all, double least) {
  const auto best = std::ranges::max_element(all, {}, correlation);
  return best != all.end() && correlation(*best) >= least ? std::optional(*best) : std::nullopt;
}

}  // namespace

std::optional<Contrast> find_contrast(const Problem& problem, const Sample& sample) {
  std::vector<Contrast> situations = by_situations(sample);
  std::vector<Contrast> signs = by_forms(Forms(problem), sample);
  signs.insert(signs.begin(), situations.begin(), situations.end());
  const std::optional<Contrast> best = strongest(signs, least_correlation);
  if (!best || correlation(by_traits(sample)) > correlation(*best)) return std::nullopt;
  // It is told by a situation, which the replay of the counterexample can show.
  std::erase_if(situations, [&](const Contrast& one) {
    return one.rule != best->rule || !sample.shrunk.front().input->has_situation(one.situation);
  });
  return strongest(situations, least_for_a_situation).value_or(*best);
}

}  // namespace gridstep
