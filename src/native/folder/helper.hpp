#pragma once

#include "check/solution.hpp"
#include "engine/model/json.hpp"
#include "native/runner/host.hpp"

namespace gridstep {

/// A reference, a generator or a checker. Its compile errors must not pass for a solution's.
class Helper {
 public:
  Helper(const Path& path, const Allowance& allowance, const Path& shared_folder, Sandbox& sandbox,
         Cache& cache);

  const std::string& name() const { return name_; }
  double cpu_seconds() const { return program_->submission().seconds; }
  Dialect dialect() const { return program_->submission().dialect; }

  Outcome run(const std::string& input, const Attempt& attempt);
  /// For a generator or a checker. In Python it can then be steered too.
  void prepare_for_arguments();
  /// In a plain run.
  Outcome run_with(const Words& arguments);
  bool can_be_steered() const { return steered_ != nullptr; }
  /// steered.py describes the request.
  Outcome run_steered(const Json& request);
  std::unique_ptr<CoverageMeter> watch() const;

  /// "reference.py:12: it crashes: ...". For C and C++, `is_thorough` finds the line.
  Message failure_text(const std::string& input, const Outcome& outcome, bool is_thorough);

 private:
  void as_our_own(const std::function<void()>& action);

  std::string name_;
  NativeHost host_;
  std::unique_ptr<Solution> program_;
  std::unique_ptr<NativeExecutable> with_arguments_;
  std::unique_ptr<Executable> steered_;
};

}  // namespace gridstep
