// The browser, as the host of a check.
#pragma once

#include "browser/limits.hpp"
#include "check/host.hpp"

namespace gridstep::browser {

/// `language` is "python", "javascript", "c" or "cpp".
Submission submission_of(std::string_view language, std::string source);

/// For one solution. Its builds and runs may throw BrowserLimit.
class BrowserHost : public Host {
 public:
  std::string file_for(const Submission& submission) override { return submission.name; }
  std::unique_ptr<Executable> build(const Submission& submission, FileAccess access) override;

  /// What the runs of the solution itself have met so far.
  const Differences& differences() const { return differences_; }

 private:
  class BrowserExecutable;

  /// Throws CompileError with the compiler's own text.
  std::unique_ptr<BrowserExecutable> build_as_it_is(const Submission& submission,
                                                    FileAccess access);
  std::unique_ptr<BrowserExecutable> build_original(Submission submission, FileAccess access);
  Outcome run(int program, FileAccess access, const std::string& input, const Attempt& attempt,
              const std::string& setting);

  int original_ = 0;  // The worker's number for the solution itself.
  int workers_lost_ = 0;
  Differences differences_;
};

}  // namespace gridstep::browser
