#pragma once

#include "runner/languages.hpp"

namespace gridstep {

struct RunnerOptions {
  std::optional<double> seconds;
  std::optional<int> megabytes;
  std::string python = "python3";
  Words command;  ///< If given, it is run in place of any language's tools.
};

/// One solution, built and ready to run.
class Solution {
 public:
  /// Throws CompileError, as `run` also does for an interpreted language.
  Solution(const Path& path, const Problem& problem, const RunnerOptions& options, Sandbox& sandbox,
           Cache& cache);

  double cpu_seconds() const { return cpu_seconds_; }
  Outcome run(const Case& input, const Attempt& attempt);

  /// For C and C++ this builds and runs it again, with sanitizers.
  Crash explain_crash(const Case& input, const Outcome& outcome);
  std::optional<int> line_that_opens_a_file() const;

 private:
  void read(const Problem& problem);
  Program prepare();
  JobLimits limits_for(const Attempt& attempt) const;
  std::string run_sanitized(const Case& input);
  [[noreturn]] void refuse(const Message& compiler_text) const;

  Path path_;
  const Language* language_;  // Null for a command.
  Workshop shop_;
  Submission submission_{};
  std::string file_;
  double cpu_seconds_ = 0;
  Program program_;
  std::unique_ptr<Keeper> keeper_;
};

}  // namespace gridstep
