#pragma once

#include "check/host.hpp"
#include "engine/lines/copies.hpp"
#include "engine/lines/wrong_index.hpp"
#include "engine/model/exam.hpp"

namespace gridstep {

/// One solution, built by a host, with the further builds that looking into it takes.
class Solution {
 public:
  /// Throws CompileError. `signature` is that of the function which the judge calls, if it does.
  Solution(Host& host, Submission submission, const Allowance& allowance,
           const std::optional<Signature>& signature);

  const Submission& submission() const { return submission_; }
  const BuildFacts& facts() const { return original_->facts; }

  Outcome run(const std::string& input, const Attempt& attempt);
  void run_batch(std::span<const Task> tasks, const TakeOutcome& take);
  /// From now on. At first it has FileAccess::none.
  void allow(FileAccess access);

  /// From now on, for its copies too. In the exam's form each input is given as the only test, and
  /// each output is taken without its label, so that all else sees the judge's form.
  void use(InputForm form) { form_ = form; }

  /// The same solution with another source. Throws CompileError.
  Solution with_source(std::string source) const;
  /// Another text in its language, which runs as it does. Throws CompileError.
  std::unique_ptr<Executable> build_other(const std::string& text, Purpose purpose) const;
  /// See BuildCopy.
  RunBatch build_copy(const std::string& text) const;

  /// Where and why it crashed, if it did, or a thread of it. For C and C++ this builds and runs it
  /// again, with sanitizers.
  std::optional<Crash> explain_crash(const std::string& input, const Outcome& outcome);
  /// What its standard error alone tells.
  Crash crash_in(std::string_view errors) const;
  /// For C and C++: the first undefined behaviour that the sanitizers see on this input.
  std::optional<Crash> undefined_behaviour(const CasePtr& input);
  /// For C and C++: a run of its build with sanitizers, unless that cannot be made.
  std::optional<Outcome> run_sanitized(const std::string& input);
  /// For Python: the index that is out of range where it crashes on this input.
  std::optional<WrongIndex> wrong_index(const CasePtr& input) const;

 private:
  Solution(Host& host, Submission submission, FileAccess access, InputForm form);

  Host& host_;
  Submission submission_;
  FileAccess access_ = FileAccess::none;
  InputForm form_ = InputForm::judge;
  std::unique_ptr<Executable> original_;
  std::optional<std::unique_ptr<Executable>> sanitized_;  // Null if it cannot be built.
};

/// The compiler's text, with the user's name for the source. `submission` need not know its file
/// yet.
Message in_users_terms(const CompileError& error, Host& host, const Submission& submission);

}  // namespace gridstep
