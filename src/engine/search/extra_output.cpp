#include "engine/search/diagnose.hpp"

#include "engine/model/compare.hpp"
#include "engine/search/messages.hpp"

namespace gridstep {

bool only_ends_in_blank_lines(const Trial& trial) {
  std::vector<std::string_view> lines = output_lines(trial.outcome.output);
  while (!lines.empty() && lines.back().empty()) lines.pop_back();
  return lines == output_lines(trial.expected);
}

std::optional<Diagnosis> find_extra_output(const Forms& forms, const ProbeSeeds& probes,
                                           Trials& trials) {
  std::vector<Trial> too_long;
  std::vector<Trial> with_answer;
  int tried = 0;
  int ended = 0;
  std::vector<CasePtr> inputs;
  for (const std::vector<std::uint32_t>& seeds : probes) {
    if (!seeds.empty()) inputs.push_back(forms.probe(seeds.front()));
  }
  trials.prepare(inputs);
  within_budget([&] {
    for (const CasePtr& input : inputs) {
      const Trial trial = trials.quick(input);
      ++tried;
      if (trial.failed() && trial.verdict() != Verdict::wrong_answer) continue;
      ++ended;
      if (output_lines(trial.outcome.output).size() > output_lines(trial.expected).size())
        too_long.push_back(trial);
      if (has_answer_among_more(trial.outcome.output, trial.expected)) with_answer.push_back(trial);
    }
  });
  // Other mistakes may spoil the answer too, but then most outputs are too long.
  const bool is_always_long = 10 * std::ssize(too_long) >= 7 * std::int64_t{ended};
  if (ended == 0 || 2 * ended < tried || (!is_always_long && 2 * std::ssize(with_answer) < ended))
    return std::nullopt;
  const int failed = static_cast<int>(too_long.size());
  const Trial example = lightest(with_answer.empty() ? too_long : with_answer);
  return Diagnosis{"extra-output",
                   0,
                   only_ends_in_blank_lines(example) ? say::extra_blank_line : say::extra_output,
                   {ended, failed, 0},
                   example};
}

}  // namespace gridstep
