#include "view/package/package.hpp"

#include <fmt/format.h>

#include <set>

#include "core/fingerprint.hpp"
#include "embedded/solutions.hpp"
#include "engine/model/json.hpp"

namespace gridstep {
namespace {

struct PackedTest {
  std::string name;
  bool is_sample;
  CasePtr input;
};

/// Numbered, so that a judge runs them in this order, and each input once.
std::vector<PackedTest> distinct_tests(const Problem& problem, const Plan& tests) {
  std::vector<PackedTest> packed;
  std::set<std::string> seen;
  for (std::size_t at = 0; at < tests.size(); ++at) {
    const CasePtr input = tests[at].make();
    if (seen.insert(fingerprint(input->text())).second)
      packed.push_back({fmt::format("{:03}-{}", packed.size() + 1, tests[at].name),
                        at < problem.samples.size(), input});
  }
  return packed;
}

/// JSON's strings are YAML's too.
std::string yaml_text(std::string_view text) { return Json(text).dump(); }

/// The same for the same tests, so that a judge can tell an update from a new problem.
std::string uuid_of(const Problem& problem) {
  const std::string name(problem.name);
  const std::string digits =
      fingerprint(name) + fingerprint(name + std::string(problem.samples.front()));
  return fmt::format("{}-{}-8{}-8{}-{}", digits.substr(0, 8), digits.substr(8, 4),
                     digits.substr(13, 3), digits.substr(17, 3), digits.substr(20));
}

std::string_view folder_of(Verdict verdict) {
  if (verdict == Verdict::passed) return "accepted";
  if (verdict == Verdict::time_limit) return "time_limit_exceeded";
  return verdict == Verdict::wrong_answer ? "wrong_answer" : "run_time_error";
}

/// The judge has no harness to call a function, so a Python one gets its own.
std::string caller_of(const Signature& signature) {
  return fmt::format(
      "\n\nnumbers = list(map(int, open(0).read().split()))\n"
      "table = [numbers[at : at + {2}] for at in range({1} + 1, len(numbers), {2})]\n"
      "print({0}(*numbers[:{1}], table))\n",
      signature.function, signature.integers, signature.row_width);
}

}  // namespace

PackageFiles icpc_package(const Problem& problem, const Plan& tests,
                          const std::vector<Exhibit>& solutions) {
  PackageFiles files;
  const std::string source =
      problem.has_rules() ? "source: " + yaml_text(problem.statement.source.in(Lang::en)) + "\n"
                          : "";
  files["problem.yaml"] =
      fmt::format("name: {}\nuuid: {}\n{}validator_flags: case_sensitive\nlimits:\n  memory: {}\n",
                  yaml_text(problem.statement.title.in(Lang::en)), uuid_of(problem), source,
                  judge_megabytes(problem));
  files[".timelimit"] = fmt::format("{:g}\n", judge_seconds(problem));
  files["problem_statement/problem.en.tex"] = latex_statement(problem, Lang::en);
  if (problem.has_rules())
    files["problem_statement/problem.ko.tex"] = latex_statement(problem, Lang::ko);
  std::vector<std::string> inputs;
  for (const auto& [name, is_sample, input] : distinct_tests(problem, tests)) {
    const std::string path = (is_sample ? "data/sample/" : "data/secret/") + name;
    files[path + ".in"] = inputs.emplace_back(input->program_input());
    files[path + ".ans"] = input->answer();
  }
  files["input_validators/validate.py"] = input_validator(problem, inputs);
  for (const Exhibit& solution : solutions)
    files[fmt::format("submissions/{}/{}", folder_of(solution.verdict), solution.file)] =
        solution.source;
  return files;
}

PackageFiles dmoj_package(const Problem& problem, const Plan& tests, Lang lang) {
  PackageFiles files{{"statement.md", markdown_statement(problem, lang)}};
  std::string cases;
  for (const auto& [name, is_sample, input] : distinct_tests(problem, tests)) {
    files[name + ".in"] = input->program_input();
    files[name + ".out"] = input->answer();
    cases += fmt::format("  - {{in: {0}.in, out: {0}.out}}\n", name);
  }
  // One batch: a solution earns the points only if it passes every test.
  files["init.yml"] = fmt::format(
      "# The site holds the limits: {:g} s and {} MB.\ntest_cases:\n- points: 100\n  batched:\n{}",
      judge_seconds(problem), judge_megabytes(problem), cases);
  return files;
}

std::vector<Exhibit> example_solutions(const Problem& problem) {
  std::vector<Exhibit> solutions;
  for (const auto& [path, source] : embedded::solutions) {
    const std::string_view file = path.substr(path.find('/') + 1);
    if (path.substr(0, path.find('/')) != problem.name) continue;
    solutions.push_back(
        {std::string(file),
         std::string(source) + (problem.signature ? caller_of(*problem.signature) : ""),
         file.starts_with("right.") ? Verdict::passed : Verdict::wrong_answer});
  }
  return solutions;
}

}  // namespace gridstep
