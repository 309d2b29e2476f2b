#pragma once

#include <chrono>

#include "native/runner/languages.hpp"
#include "native/runner/source.hpp"

namespace gridstep {

struct RunnerOptions {
  std::optional<double> seconds;
  std::optional<int> megabytes;
  std::string python = "python3";
  int jobs = 1;   ///< How many cases may run at once.
  Words command;  ///< If given, it is run in place of any language's tools.
  /// It is a program of a problem: it gets its companions, and may read this folder.
  std::optional<Path> shared_folder;
};

/// One solution, built and ready to run.
class Solution : public Runner {
 public:
  /// Throws CompileError, as `run` also does for an interpreted language.
  Solution(const Path& path, const Allowance& base, const std::optional<Signature>& signature,
           const RunnerOptions& options, Sandbox& sandbox, Cache& cache);
  /// Another build, which runs as `original` does.
  Solution(const Solution& original, const std::string& source, Purpose purpose,
           const std::map<std::string, std::string>& more_files = {});

  Outcome run_on_text(const std::string& input, const Attempt& attempt) override;
  void run_batch(std::span<const Task> tasks, const TakeOutcome& take) override;
  void move_to(Folder folder) override;
  RunBatch build_copy(const std::string& text) const override;
  std::vector<Message> warnings() const override;
  std::vector<Hint> advice_on(const Outcome& failure) const override;

  /// For a copy.
  Outcome run_on_text(const std::string& input, const Attempt& attempt, const std::string& setting);
  /// In a fresh process, with no input.
  Outcome run_with_arguments(const Words& arguments, const Attempt& attempt);
  /// For a Python source: harness/steered.py around it. Null for any other.
  std::unique_ptr<Solution> steered() const;

 private:
  void read(const std::optional<Signature>& signature);
  Program prepare();
  Outcome run(const Task& task);
  Outcome run_on(Keeper& keeper, const std::string& input, const Attempt& attempt,
                 const std::string& setting) const;
  std::unique_ptr<Keeper> start_keeper() const;
  std::string run_sanitized(const std::string& input) override;

  Path path_;
  std::optional<Path> shared_folder_;
  const Language* language_;  // Null for a command.
  Workshop shop_;
  Program program_;
  Folder folder_ = Folder::locked;
  std::chrono::nanoseconds batch_time_{};
  bool has_run_ = false;
  std::size_t jobs_;
  std::vector<std::unique_ptr<Keeper>> keepers_;        // One for each case that runs at once.
  std::optional<std::unique_ptr<Solution>> sanitized_;  // Null if it cannot be built.
};

}  // namespace gridstep
