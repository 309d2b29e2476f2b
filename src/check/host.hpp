// All that a check needs of the place where it runs, which is this machine or a browser: to build a
// source, and to run it.
#pragma once

#include "check/submission.hpp"
#include "engine/model/outcome.hpp"

namespace gridstep {

/// The source does not compile. The message is the compiler's.
class CompileError : public Failure {
 public:
  using Failure::Failure;
};

struct BuildFacts {
  std::string log;  ///< For C and C++: what the compiler wrote.
  bool needed_cpp20 = false;
  std::vector<Message> warnings;  ///< What runs here, but may not on the judge.
};

/// For a language that is not compiled, the first run may throw CompileError.
class Executable {
 public:
  virtual ~Executable() = default;

  /// On a text that need not be a legal input. A copy reads its `setting` from
  /// "/proc/self/fd/5". A host that has no such file puts another name into the copy's source.
  virtual Outcome run(const std::string& input, const Attempt& attempt,
                      const std::string& setting) = 0;
  virtual void run_batch(std::span<const Task> tasks, const TakeOutcome& take) = 0;
  virtual void allow(FileAccess access) = 0;

  BuildFacts facts;
};

class Host {
 public:
  virtual ~Host() = default;

  /// What the tools are to call the source. None ever sees the user's own name for it.
  virtual std::string file_for(const Submission& submission) = 0;
  /// Throws CompileError.
  virtual std::unique_ptr<Executable> build(const Submission& submission, FileAccess access) = 0;
};

}  // namespace gridstep
