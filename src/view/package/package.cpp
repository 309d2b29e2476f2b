#include "view/package/package.hpp"

#include <fmt/format.h>

#include <cmath>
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
    if (!seen.insert(fingerprint(input->text())).second) continue;
    input->confirm(std::nullopt);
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

/// How a judge builds and runs a checker in one language.
struct CheckerTools {
  std::string_view build;  ///< {0} is its file, and {1} that without the ending.
  std::string_view run;
  std::string_view name_at_dmoj;
};

/// In the order of Dialect.
constexpr std::array<CheckerTools, 5> checker_tools{
    {{"gcc -O2 -I. -o program {0} -lm", "\"$here/program\"", "C11"},
     {"g++ -O2 -std=gnu++17 -I. -o program {0}", "\"$here/program\"", "CPP17"},
     {"javac -encoding UTF-8 -d . *.java", "java -cp \"$here\" {1}", "JAVA"},
     {"node --check {0}", "node \"$here/{0}\"", "NODEJS"},
     {"test -f {0}", "python3 \"$here/{0}\"", "PY3"}}};

/// An output validator gets the output on standard input, and accepts with 42 or rejects with 43.
void add_output_validator(const PackedChecker& checker, PackageFiles& files) {
  const std::string folder = "output_validators/checker/";
  const CheckerTools& tools = checker_tools.at(static_cast<std::size_t>(checker.dialect));
  const auto command = [&checker](std::string_view pattern) {
    return fmt::format(fmt::runtime(pattern), checker.file,
                       checker.file.substr(0, checker.file.rfind('.')));
  };
  for (const auto& [name, content] : checker.files) files[folder + name] = content;
  files[folder + "build"] =
      fmt::format("#!/bin/sh\ncd \"$(dirname \"$0\")\" && {}\n", command(tools.build));
  files[folder + "run"] = fmt::format(
      "#!/bin/sh\n"
      "here=$(dirname \"$0\")\n"
      "cat >\"$3/output.txt\"\n"
      "{} \"$1\" \"$3/output.txt\" \"$2\" >\"$3/judgemessage.txt\" 2>&1\n"
      "status=$?\n"
      "rm \"$3/output.txt\"\n"
      "case $status in\n  0) exit 42 ;;\n  1 | 2) exit 43 ;;\n  *) exit 1 ;;\nesac\n",
      command(tools.run));
}

std::string icpc_comparison(const Problem& problem, bool has_checker) {
  if (has_checker) return "validation: custom";
  const double tolerance = problem.tolerance();
  return "validator_flags: case_sensitive" +
         (tolerance > 0 ? fmt::format(" float_tolerance {}", tolerance) : "");
}

std::string dmoj_comparison(const Problem& problem, const std::optional<PackedChecker>& checker) {
  if (checker) {
    Json names = Json::array({checker->file});
    for (const auto& [name, content] : checker->files) {
      if (name != checker->file) names.push_back(name);
    }
    return fmt::format(
        "checker:\n  name: bridged\n  args: {{files: {}, lang: {}, type: testlib}}\n", names.dump(),
        checker_tools.at(static_cast<std::size_t>(checker->dialect)).name_at_dmoj);
  }
  if (problem.tolerance() == 0) return "";
  // It takes only powers of ten, and the next larger fails no right answer.
  constexpr double slack = 1e-9;
  return fmt::format("checker:\n  name: floats\n  args: {{precision: {}}}\n",
                     static_cast<int>(slack - std::log10(problem.tolerance())));
}

}  // namespace

PackageFiles icpc_package(const Problem& problem, const Plan& tests,
                          const std::vector<Exhibit>& solutions,
                          const std::optional<PackedChecker>& checker) {
  PackageFiles files;
  const std::string source =
      problem.has_rules() ? "source: " + yaml_text(problem.statement.source.in(Lang::en)) + "\n"
                          : "";
  files["problem.yaml"] =
      fmt::format("name: {}\nuuid: {}\n{}{}\nlimits:\n  memory: {}\n",
                  yaml_text(problem.statement.title.in(Lang::en)), uuid_of(problem), source,
                  icpc_comparison(problem, checker.has_value()), judge_megabytes(problem));
  files[".timelimit"] = fmt::format("{:g}\n", judge_seconds(problem));
  files["problem_statement/problem.en.tex"] = latex_statement(problem, Lang::en);
  files["problem.txt"] = plain_statement(problem, Lang::en);  // DOMjudge reads no LaTeX.
  if (checker) add_output_validator(*checker, files);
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

PackageFiles dmoj_package(const Problem& problem, const Plan& tests, Lang lang,
                          const std::optional<PackedChecker>& checker) {
  PackageFiles files{{"statement.md", markdown_statement(problem, lang)}};
  if (checker) files.insert(checker->files.begin(), checker->files.end());
  std::string cases;
  for (const auto& [name, is_sample, input] : distinct_tests(problem, tests)) {
    files[name + ".in"] = input->program_input();
    files[name + ".out"] = input->answer();
    cases += fmt::format("  - {{in: {0}.in, out: {0}.out}}\n", name);
  }
  // One batch: a solution earns the points only if it passes every test.
  files["init.yml"] = fmt::format(
      "# The site holds the limits: {:g} s and {} MB.\n{}test_cases:\n- points: 100\n  "
      "batched:\n{}",
      judge_seconds(problem), judge_megabytes(problem), dmoj_comparison(problem, checker), cases);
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
