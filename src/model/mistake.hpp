#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "model/case.hpp"
#include "model/frame.hpp"

namespace gridstep {

/// Which failures speak for a sign.
enum class Evidence {
  any_failure,
  /// Only the variant's very output. For signs that so many inputs set off that any bug would fit.
  same_output,
  /// Only running out of time or memory.
  exhaustion,
};

/// One way in which a mistake shows. It has a situation, a wrong variant of the rules, or both.
struct Sign {
  Evidence evidence = Evidence::any_failure;
  std::function<bool(const Case&)> situation;
  std::function<std::string(const Case&)> output;
  /// If given, a wrong output counts only where it looks like this.
  std::function<bool(std::string_view output)> symptom;
  /// The variant's game, where there is one to draw.
  std::function<void(const Case&, const FrameSink&)> replay;

  /// The trigger: the situation occurs, and the variant goes wrong.
  bool is_set_off_by(const Case& input, const std::string& answer) const {
    return (!situation || situation(input)) && (!output || output(input) != answer);
  }
};

struct Mistake {
  std::string_view id;
  int rule;            ///< 0 for a slip in the output that breaks no rule.
  Phrase explanation;  ///< What the solution does, and what is right.
  std::vector<Sign> signs;
};

inline Sign by_output(Sign sign) {
  sign.evidence = Evidence::same_output;
  return sign;
}

template <typename Input, typename Test>
Sign when(const Test& test, Sign sign = {}) {
  sign.situation = [test](const Case& input) { return test(input_of<Input>(input)); };
  return sign;
}

/// A variant that is known only by what it prints.
template <typename Input, typename Print>
Sign printing(const Print& print) {
  return {.output = [print](const Case& input) { return print(input_of<Input>(input)); }};
}

}  // namespace gridstep
