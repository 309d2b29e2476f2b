// This machine, as the host of a check.
#pragma once

#include <chrono>

#include "native/runner/languages.hpp"
#include "native/runner/source.hpp"

namespace gridstep {

struct HostOptions {
  int jobs = 1;                       ///< How many cases may run at once.
  Words command;                      ///< If given, it is run in place of any language's tools.
  std::optional<Path> shared_folder;  ///< Its programs may read this.
  bool is_shared = false;             ///< Several threads may build with it.
};

class NativeExecutable : public Executable {
 public:
  NativeExecutable(const Submission& submission, const Path& path, FileAccess access,
                   const HostOptions& options, Workshop shop);

  Outcome run(const std::string& input, const Attempt& attempt,
              const std::string& setting) override;
  void run_batch(std::span<const Task> tasks, const TakeOutcome& take) override;
  void allow(FileAccess access) override;
  /// In a fresh process, with no input.
  Outcome run_with_arguments(const Words& arguments, const Attempt& attempt);

 private:
  Outcome run_on_first_keeper(const Task& task);
  Outcome run_on(Keeper& keeper, const std::string& input, const Attempt& attempt,
                 const std::string& setting) const;
  std::unique_ptr<Keeper> start_keeper() const;

  Submission submission_;
  const HostOptions& options_;
  Workshop shop_;
  Program program_;
  FileAccess access_;
  std::chrono::nanoseconds batch_time_{};
  bool has_run_ = false;
  std::vector<std::unique_ptr<Keeper>> keepers_;  // One for each case that runs at once.
};

/// For one solution. It must outlive what it builds.
class NativeHost : public Host {
 public:
  /// `path` is empty for a bare command.
  NativeHost(Path path, HostOptions options, Sandbox& sandbox, Cache& cache)
      : path_(std::move(path)), options_(std::move(options)), sandbox_(sandbox), cache_(cache) {}

  /// Only a problem's own programs take their companions along.
  Submission read_submission(bool with_companions) const;

  std::string file_for(const Submission& submission) override;
  std::unique_ptr<Executable> build(const Submission& submission, FileAccess access) override {
    return build_native(submission, access);
  }
  std::unique_ptr<NativeExecutable> build_native(const Submission& submission, FileAccess access);

 private:
  Workshop workshop() { return {sandbox_, cache_, options_.is_shared ? nullptr : &warm_compiler_}; }

  Path path_;
  HostOptions options_;
  Sandbox& sandbox_;
  Cache& cache_;
  WarmCompiler warm_compiler_{sandbox_, cache_};
};

}  // namespace gridstep
