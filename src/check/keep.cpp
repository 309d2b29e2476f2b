#include "check/keep.hpp"

#include "core/fingerprint.hpp"
#include "system/messages.hpp"

namespace gridstep {
namespace {

/// So that it can never replace another case.
PlannedCase named_by_content(const Problem& problem, const CasePtr& input) {
  return {std::string(problem.name()) + "-" + fingerprint(input->text()).substr(6), Size::small,
          [input] { return input; }};
}

}  // namespace

void write_cases(const Path& folder, const Plan& cases, bool force, bool as_program_input) {
  std::map<Path, std::string> files;
  for (const PlannedCase& planned : cases) {
    const CasePtr input = planned.make();
    files[folder / (planned.name + ".in")] =
        as_program_input ? input->program_input() : input->text();
    files[folder / (planned.name + ".out")] = input->answer();
  }
  for (const auto& [path, content] : files) {
    std::error_code ignored;
    if (force || !std::filesystem::exists(path, ignored)) continue;
    const std::string old = read_file(path, content.size() + 1);
    if (!old.empty() && old != content) {
      throw Failure(say::target_exists(shown(path)));
    }
  }
  make_folders(folder);
  for (const auto& [path, content] : files) write_file(path, content);
}

Plan cases_to_save(const Report& report) {
  if (!report.finding.counterexample) return {};
  Plan cases{named_by_content(*report.problem, report.finding.counterexample->shrunk.trial.input)};
  for (const Diagnosis& diagnosis : report.finding.diagnoses.mistakes)
    cases.push_back(named_by_content(*report.problem, diagnosis.example.input));
  return cases;
}

}  // namespace gridstep
