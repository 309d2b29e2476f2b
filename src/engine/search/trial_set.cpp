#include "engine/search/trial_set.hpp"

#include <set>

#include "engine/search/shrink.hpp"

namespace gridstep {
namespace {

constexpr std::uint32_t seeds_to_draw = 150;
constexpr std::size_t probes_to_draw = 2;  // For each form. They bring in the rare situations.
constexpr std::size_t others_to_shrink = 5;
constexpr std::size_t twins_of_each = 20;
constexpr std::size_t most_twin_bytes = 20'000;  // Of one failure's twins together.

std::vector<Trial> those_that(const TrialSet& trial_set, bool failed) {
  std::vector<Trial> found;
  for (const std::vector<Trial>* part : trial_set.parts()) {
    std::ranges::copy_if(*part, std::back_inserter(found),
                         [failed](const Trial& trial) { return trial.failed() == failed; });
  }
  return found;
}

class Gatherer {
 public:
  explicit Gatherer(Trials& trials) : trials_(trials) {}

  TrialSet run(const Problem& problem, const ProbeSeeds& probes, const Trial& counterexample) {
    add_shrunk(counterexample);
    within_budget([&] {
      add_twins(counterexample);
      add(drawn_inputs(problem, probes), trial_set_.drawn);
      if (!problem.has_generator()) shrink_others();  // That would take it thousands of runs.
    });
    return std::move(trial_set_);
  }

 private:
  static std::vector<CasePtr> drawn_inputs(const Problem& problem, const ProbeSeeds& probes) {
    const Forms forms(problem);
    std::vector<CasePtr> inputs;
    for (std::uint32_t seed = 0; seed < seeds_to_draw; ++seed) inputs.push_back(forms.probe(seed));
    for (const std::vector<std::uint32_t>& seeds : probes) {
      for (const std::uint32_t seed :
           std::span(seeds).first(std::min(probes_to_draw, seeds.size())))
        inputs.push_back(forms.probe(seed));
    }
    return inputs;
  }

  bool is_new(const Case& input) { return seen_.insert(input.text()).second; }

  bool add_shrunk(const Trial& failure) {
    const bool is_added = is_new(*failure.input);
    if (is_added) trial_set_.shrunk.push_back(failure);
    return is_added;
  }

  void add(std::vector<CasePtr> inputs, std::vector<Trial>& part) {
    std::erase_if(inputs, [this](const CasePtr& input) { return !is_new(*input); });
    trials_.prepare(inputs);
    for (const CasePtr& input : inputs) part.push_back(trials_.quick(input));
  }

  void add_twins(const Trial& failure) {
    const std::size_t wanted =
        std::min(twins_of_each, 2 + most_twin_bytes / failure.input->text().size());
    Random random(trial_set_.shrunk.size());
    std::vector<CasePtr> twins;
    for (std::size_t tries = 0; tries < 5 * wanted && twins.size() < wanted; ++tries) {
      if (const CasePtr twin = failure.input->nudged(random); twin && !seen_.contains(twin->text()))
        twins.push_back(twin);
    }
    add(std::move(twins), trial_set_.twins);
  }

  /// What all of several shrunk failures have is seldom there by chance.
  void shrink_others() {
    std::vector<Trial> starts = trial_set_.drawn;
    std::erase_if(starts,
                  [](const Trial& trial) { return !trial.failed() || trial.was_stopped(); });
    for (const Trial& start : spread(starts, others_to_shrink)) {
      const Shrunk small = shrink_failure(trials_, start);
      if (small.is_complete && add_shrunk(small.trial)) add_twins(small.trial);
    }
  }

  Trials& trials_;
  std::set<std::string> seen_;
  TrialSet trial_set_;
};

}  // namespace

std::vector<Trial> TrialSet::failing() const { return those_that(*this, true); }
std::vector<Trial> TrialSet::passing() const { return those_that(*this, false); }

TrialSet gather_trials(const Problem& problem, const ProbeSeeds& probes,
                       const Trial& counterexample, Trials& trials) {
  return Gatherer(trials).run(problem, probes, counterexample);
}

}  // namespace gridstep
