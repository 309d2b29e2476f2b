// A user's own problem. Its answers come from reference solutions, so it has no rules to tell.
#pragma once

#include "engine/model/problem.hpp"

namespace gridstep {

/// What the references make of an input.
struct Reply {
  std::optional<std::string> answer;  ///< Nothing if they differ, or one of them fails.
  Message why_not;
  bool was_stopped = false;
};

/// With `is_patient` they get their full time, and otherwise what suits the input's size.
using AskReferences = std::function<Reply(const std::string& input, bool is_patient)>;

/// The functions are called by one thread at a time.
struct OwnParts {
  std::string name;
  std::string title;
  std::string statement;
  std::string format;  ///< Empty if none fits.
  std::vector<std::string> samples;
  Allowance allowance;
  AskReferences ask;
  std::function<std::string(int seed)> generate;  ///< May be empty.
};

/// The references refuse all that the format or the generator gives.
class NoLegalInput : public Failure {
 public:
  using Failure::Failure;
};

/// Throws a ParseError for a format that cannot be read, or whose inputs would be too large.
std::unique_ptr<Problem> make_own_problem(OwnParts parts);

/// An input as a judge would give it: without a byte order mark, a title, code fences, blank lines,
/// carriage returns or spaces at the ends of its lines.
std::string tidied_input(std::string_view text);

}  // namespace gridstep
