#pragma once

#include <chrono>

#include "engine/lines/copies.hpp"
#include "native/runner/languages.hpp"
#include "native/runner/source.hpp"

namespace gridstep {

struct RunnerOptions {
  std::optional<double> seconds;
  std::optional<int> megabytes;
  std::string python = "python3";
  int jobs = 1;   ///< How many cases may run at once.
  Words command;  ///< If given, it is run in place of any language's tools.
};

/// One solution, built and ready to run.
class Solution {
 public:
  /// Throws CompileError, as `run` also does for an interpreted language.
  Solution(const Path& path, const Allowance& base, const std::optional<Signature>& signature,
           const RunnerOptions& options, Sandbox& sandbox, Cache& cache);

  double cpu_seconds() const { return cpu_seconds_; }
  bool runs_warm() const { return !program_.warm.empty(); }
  Outcome run(const Task& task);
  /// On a text that need not be a legal input.
  Outcome run_on_text(const std::string& input, const Attempt& attempt);
  /// In a fresh process, with no input.
  Outcome run_with_argument(const std::string& argument, const Attempt& attempt);
  void run_batch(std::span<const Task> tasks, const TakeOutcome& take);
  /// Where it runs from now on. At first it can neither find a file nor make one.
  void move_to(Folder folder);

  /// Where and why it crashed, if it did, or a thread of it. For C and C++ this builds and runs it
  /// again, with sanitizers.
  std::optional<Crash> explain_crash(const std::string& input, const Outcome& outcome);
  /// What its standard error alone tells.
  Crash crash_in(std::string_view errors) const;
  /// For C and C++: the first undefined behaviour that the sanitizers see on this input.
  std::optional<Crash> undefined_behaviour(const CasePtr& input);
  std::vector<Hint> advice_on(const Outcome& failure) const;
  std::vector<Message> warnings() const;

  /// Null for a command.
  const Submission* submission() const { return language_ == nullptr ? nullptr : &submission_; }
  /// See BuildCopy.
  RunBatch build_copy(const std::string& text) const;

  std::optional<int> line_that_opens_a_file(FileName name) const;
  /// Such a solution reads its input in a way that a keeper does not notice.
  bool names_standard_input() const;

 private:
  /// Another build, which runs as `original` does.
  Solution(const Solution& original, const std::string& source, Purpose purpose);

  void read(const std::optional<Signature>& signature);
  Program prepare();
  Outcome run_on(Keeper& keeper, const std::string& input, const Attempt& attempt,
                 const std::string& setting) const;
  std::unique_ptr<Keeper> start_keeper() const;
  std::string run_sanitized(const std::string& input);
  [[noreturn]] void refuse(const Message& compiler_text) const;

  Path path_;
  const Language* language_;  // Null for a command.
  Workshop shop_;
  Submission submission_{};
  std::string file_;
  double cpu_seconds_ = 0;
  Program program_;
  Folder folder_ = Folder::keepers;
  std::chrono::nanoseconds batch_time_{};
  bool has_run_ = false;
  std::size_t jobs_;
  std::vector<std::unique_ptr<Keeper>> keepers_;        // One for each case that runs at once.
  std::optional<std::unique_ptr<Solution>> sanitized_;  // Null if it cannot be built.
};

}  // namespace gridstep
