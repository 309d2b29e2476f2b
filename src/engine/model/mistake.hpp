#pragma once

#include "engine/model/case.hpp"

namespace gridstep {

struct Mistake {
  std::string_view id;
  int rule;            ///< 0 for a slip in the output that breaks no rule.
  Phrase explanation;  ///< What the solution does, and what is right.
};

/// Which failures of a solution make a form a suspect.
enum class Support {
  any_failure,  ///< Any on an input that sets the form off.
  /// Only the variant's very output. For forms that so many inputs set off that any bug would fit.
  same_output,
  /// Only running out of time or memory.
  exhaustion,
  /// Only that the solution fails nowhere else. For a situation in which a mistake seldom shows.
  necessity,
};

/// One way to make a mistake. It is known by a situation in which such solutions fail, by a wrong
/// variant of the rules that gives their output, or by both.
struct Form {
  Support support = Support::any_failure;
  std::function<bool(const Case&)> situation;
  std::function<std::string(const Case&)> output;
  /// If given, a wrong output counts only where it looks like this.
  std::function<bool(std::string_view output)> symptom;
  /// The variant's game, where there is one to draw.
  std::function<void(const Case&, const FrameSink&)> replay;
  int rule = 0;  ///< The rule that this form breaks, if that is not its mistake's.

  /// The situation occurs, and the variant goes wrong.
  bool is_set_off_by(const Case& input) const {
    return (!situation || situation(input)) && (!output || output(input) != input.answer());
  }
};

struct KnownMistake : Mistake {
  std::vector<Form> forms;
};

}  // namespace gridstep
