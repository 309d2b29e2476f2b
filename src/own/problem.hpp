// A user's own problem. Its answers come from reference solutions, so it has no rules to tell.
#pragma once

#include "engine/model/problem.hpp"
#include "own/choices.hpp"

namespace gridstep {

/// What the references make of an input.
struct Reply {
  std::optional<std::string> answer;  ///< Nothing if they differ, or one of them fails.
  Message why_not;
  bool was_stopped = false;
  bool found_nothing = false;  ///< They could read it, and printed the like of "inf".
};

/// The programs of a problem's folder. Its methods are called by one thread at a time, but for
/// `watch_reference`. They throw a Failure where the problem is at fault.
class OwnPrograms {
 public:
  virtual ~OwnPrograms() = default;

  /// With `is_patient`, the references get plain runs and their full time.
  virtual Reply ask(const std::string& input, bool is_patient) = 0;
  /// Throws unless plain runs give this answer too.
  virtual void confirm(const std::string& input, const std::string& answer) = 0;
  virtual std::unique_ptr<CoverageMeter> watch_reference() const = 0;

  virtual bool has_checker() const = 0;
  /// There must be one.
  virtual Ruling check(const std::string& input, std::string_view output, const std::string& answer,
                       bool is_plain_run) = 0;

  virtual GeneratorKind generator() const = 0;
  /// Nothing where the generator fails on choices of ours. On a seed alone, that throws.
  virtual std::optional<Generated> generate(const Choices& choices) = 0;
};

struct OwnParts {
  std::string name;
  std::string title;
  std::string statement;
  std::string format;  ///< Empty if none fits.
  std::vector<std::string> samples;
  Allowance allowance;
  std::optional<double> tolerance;  ///< Without one, the references' answers decide.
  std::shared_ptr<OwnPrograms> programs;
};

/// The references refuse all that the format or the generator gives.
class NoLegalInput : public Failure {
 public:
  NoLegalInput(const Message& message, bool for_time) : Failure(message), is_for_time(for_time) {}

  bool is_for_time;
};

/// Throws a ParseError for a format that cannot be read, or whose inputs would be too large.
std::unique_ptr<Problem> make_own_problem(OwnParts parts);

}  // namespace gridstep
