// A problem as a judge imports it.
#pragma once

#include <map>

#include "engine/model/outcome.hpp"
#include "engine/search/plan.hpp"
#include "engine/source/tokens.hpp"

namespace gridstep {

/// The content of each file, by its path.
using PackageFiles = std::map<std::string, std::string>;

/// A solution that goes into a package, with the verdict that it earns on the package's tests.
struct Exhibit {
  std::string file;
  std::string source;
  Verdict verdict;
};

/// A problem's checker, with the files that it needs.
struct PackedChecker {
  std::string file;
  Dialect dialect;
  PackageFiles files;
};

/// The legacy ICPC format, which DOMjudge and Kattis import. `tests` starts with the samples.
PackageFiles icpc_package(const Problem& problem, const Plan& tests,
                          const std::vector<Exhibit>& solutions,
                          const std::optional<PackedChecker>& checker);
PackageFiles dmoj_package(const Problem& problem, const Plan& tests, Lang lang,
                          const std::optional<PackedChecker>& checker);

/// The solutions of a built-in problem that come with gridstep, as whole programs.
std::vector<Exhibit> example_solutions(const Problem& problem);

/// A Python program that exits with 42 for an input in the problem's format, or among `inputs`.
std::string input_validator(const Problem& problem, const std::vector<std::string>& inputs);
std::string latex_statement(const Problem& problem, Lang lang);
std::string plain_statement(const Problem& problem, Lang lang);
std::string markdown_statement(const Problem& problem, Lang lang);

/// A judge has one limit for all languages, so it is the one that `check` gives the slower ones.
inline double judge_seconds(const Problem& problem) {
  return problem.allowance.slower().cpu_seconds;
}
inline int judge_megabytes(const Problem& problem) { return problem.allowance.slower().megabytes; }

}  // namespace gridstep
