#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "core/message.hpp"
#include "core/random.hpp"

namespace gridstep {

class Case;
using CasePtr = std::shared_ptr<const Case>;

/// Measures of an input's size, the most telling first. Less is simpler.
using Weight = std::vector<std::int64_t>;

struct ShrinkGoal {
  /// Whether the failure stays on this lighter case. It may throw to end the search.
  std::function<bool(const CasePtr&)> still_fails;
  /// For a failure of speed, where lower numbers would only find the edge of the time limit.
  bool keep_numbers = false;
};

/// One judge-legal input with its answer. It never changes, so threads may share it.
class Case {
 public:
  virtual ~Case() = default;

  /// As users read, save and paste it.
  virtual std::string text() const = 0;
  /// What a solution gets on its standard input.
  virtual std::string program_input() const { return text(); }
  virtual std::string answer() const = 0;

  virtual int turns() const = 0;
  /// The same input, cut to `count` turns, as `trace` counts them.
  virtual CasePtr with_turns(int count) const = 0;

  virtual Weight weight() const = 0;
  /// Offers ever lighter cases to the goal, each built on the last that it took.
  virtual void shrink(const ShrinkGoal& goal) const = 0;
  /// What is unusual about it for a shrunk case, as clauses such as "N is 10".
  virtual std::vector<Message> traits() const = 0;
  /// A case that differs in one small thing, or null if this try gave no legal one.
  virtual CasePtr nudged(Random& random) const = 0;
};

/// A case that holds a problem's typed input.
template <typename Input>
class CaseOf : public Case {
 public:
  explicit CaseOf(Input its_input) : input(std::move(its_input)) {}

  const Input input;
};

/// A problem is only ever handed the cases that it made.
template <typename Input>
const Input& input_of(const Case& made) {
  return static_cast<const CaseOf<Input>&>(made).input;
}

}  // namespace gridstep
