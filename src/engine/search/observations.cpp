#include "engine/search/observations.hpp"

#include "engine/model/compare.hpp"

namespace gridstep {

Observations::Probe& Observations::probe(std::uint32_t seed) {
  Probe& known = probes_[seed];
  if (!known.input) known.input = forms_.probe(seed);
  return known;
}

void Observations::prepare(const std::vector<std::uint32_t>& seeds) {
  std::vector<CasePtr> inputs;
  for (const std::uint32_t seed : seeds) inputs.push_back(probe(seed).input);
  trials_.prepare(inputs);
}

Observation Observations::observe(const CasePtr& input) {
  Trial trial = trials_.quick(input);
  const bool only_extra = overlooks_extra_ && trial.verdict() == Verdict::wrong_answer &&
                          has_answer_among_more(trial.outcome.output, trial.expected);
  const bool is_wrong = trial.failed() && !only_extra;
  return {std::move(trial), is_wrong};
}

const Observation& Observations::observe(std::uint32_t seed) {
  if (!observed_.contains(seed)) observed_.emplace(seed, observe(probe(seed).input));
  return observed_.at(seed);
}

bool Observations::sets_off(std::uint32_t seed, const FormSet& any_of) {
  Probe& known = probe(seed);
  if (const FormSet open = any_of & ~known.asked; open.any()) {
    known.set_off |= forms_.set_off_by(*known.input, open);
    known.asked |= open;
  }
  return (known.set_off & any_of).any();
}

bool Observations::reproduces(std::size_t form, const Trial& trial) const {
  if (!forms_[form].output || trial.verdict() != Verdict::wrong_answer) return false;
  const std::string wrong = forms_[form].output(*trial.input);
  return same_output(trial.outcome.output, wrong) ||
         (overlooks_extra_ && has_answer_among_more(trial.outcome.output, wrong));
}

bool Observations::count(Tally& tally, std::size_t form, const Observation& seen) const {
  const Verdict verdict = seen.trial.verdict();
  const bool reproduced = seen.is_wrong && reproduces(form, seen.trial);
  bool failed = seen.is_wrong;
  if (forms_[form].support == Support::same_output) failed = reproduced;
  if (forms_[form].support == Support::exhaustion) failed &= verdict != Verdict::wrong_answer;
  if (forms_[form].symptom && verdict == Verdict::wrong_answer)
    failed &= forms_[form].symptom(seen.trial.outcome.output);
  tally.add(failed);
  tally.reproduced += reproduced ? 1 : 0;
  return failed;
}

}  // namespace gridstep
