#include "native/check/keep.hpp"

#include "core/fingerprint.hpp"

namespace gridstep {
namespace {

/// So that it can never replace another case.
PlannedCase named_by_content(const Problem& problem, const CasePtr& input) {
  return {std::string(problem.name) + "-" + fingerprint(input->text()).substr(6), Size::small,
          [input] { return input; }};
}

}  // namespace

CaseFiles case_files(const Path& folder, const Plan& cases, bool as_program_input) {
  CaseFiles files;
  for (const PlannedCase& planned : cases) {
    const CasePtr input = planned.make();
    files[folder / (planned.name + ".in")] =
        as_program_input ? input->program_input() : input->text();
    files[folder / (planned.name + ".out")] = input->answer();
  }
  return files;
}

Plan cases_to_save(const Report& report) {
  if (!report.finding.counterexample) return {};
  Plan cases{named_by_content(*report.problem, report.finding.counterexample->shrunk.trial.input)};
  for (const Diagnosis& diagnosis : report.finding.diagnoses.mistakes)
    cases.push_back(named_by_content(*report.problem, diagnosis.example.input));
  return cases;
}

}  // namespace gridstep
