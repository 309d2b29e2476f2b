#include "search/casebook.hpp"

#include "search/compare.hpp"

namespace gridstep {

Casebook::Probe& Casebook::probe(std::uint32_t seed) {
  Probe& known = probes_[seed];
  if (!known.input) known.input = signs_.probe(seed);
  return known;
}

Observation Casebook::observe(const CasePtr& input) {
  Trial trial = trials_.quick(input);
  const bool only_extra = overlooks_extra_ && trial.verdict() == Verdict::wrong_answer &&
                          has_answer_among_more(trial.outcome.output, trial.expected);
  const bool is_wrong = trial.failed() && !only_extra;
  return {std::move(trial), is_wrong};
}

const Observation& Casebook::observe(std::uint32_t seed) {
  if (!observed_.contains(seed)) observed_.emplace(seed, observe(probe(seed).input));
  return observed_.at(seed);
}

bool Casebook::sets_off(std::uint32_t seed, const SignSet& any_of) {
  Probe& known = probe(seed);
  if (const SignSet open = any_of & ~known.asked; open.any()) {
    known.set_off |= signs_.set_off_by(*known.input, open);
    known.asked |= open;
  }
  return (known.set_off & any_of).any();
}

bool Casebook::reproduces(std::size_t sign, const Trial& trial) const {
  if (!signs_[sign].output || trial.verdict() != Verdict::wrong_answer) return false;
  const std::string wrong = signs_[sign].output(*trial.input);
  return same_output(trial.outcome.output, wrong) ||
         (overlooks_extra_ && has_answer_among_more(trial.outcome.output, wrong));
}

bool Casebook::count(Tally& tally, std::size_t sign, const Observation& seen) const {
  const Verdict verdict = seen.trial.verdict();
  const bool reproduced = seen.is_wrong && reproduces(sign, seen.trial);
  bool failed = seen.is_wrong;
  if (signs_[sign].evidence == Evidence::same_output) failed = reproduced;
  if (signs_[sign].evidence == Evidence::exhaustion) failed &= verdict != Verdict::wrong_answer;
  if (signs_[sign].symptom && verdict == Verdict::wrong_answer)
    failed &= signs_[sign].symptom(seen.trial.outcome.output);
  tally.add(failed);
  tally.reproduced += reproduced ? 1 : 0;
  return failed;
}

}  // namespace gridstep
