// A generator's input is told by the random choices that made it. Any other choices make an input
// that the generator could have made too, so shrinking them, as Hypothesis does, keeps every
// promise.
//
// Each place in the generator's source that draws has a stream of its own. A smaller board then
// leaves the choices for the pieces where they were, and does not shift them into other roles.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "core/random.hpp"
#include "kit/format.hpp"

namespace gridstep {

enum class GeneratorKind {
  none,
  slow,       ///< Only its seed can be chosen, and each run starts a runtime.
  quick,      ///< Only its seed can be chosen.
  steerable,  ///< It is in Python, and its choices can be seen and set.
};

struct Stream {
  std::string site;
  /// Each counts from 0. One that is too high stands for the highest, and past the last the seed
  /// decides.
  std::vector<Value> values;

  bool operator==(const Stream&) const = default;
};

struct Choices {
  int seed = 0;
  int reach = 0;  ///< Above 0, choices that no stream gives lean to values up to this.
  std::vector<Stream> streams;  ///< In the order of their first use.

  bool is_only_a_seed() const { return reach == 0 && streams.empty(); }
  std::size_t count() const;
};

struct Generated {
  std::string text;
  Choices choices;  ///< Those that were made. Of a large input, only the short streams are kept.
};

struct ChoiceShrinking {
  std::function<std::optional<Generated>(const Choices&)> generate;
  /// Whether this input is lighter than the last that it took, and still fails.
  std::function<bool(const Generated&)> accept;
};

void shrink_choices(Generated start, const ChoiceShrinking& shrinking);
/// Changes, repeats or drops one choice.
void mutate(Choices& choices, Random& random);

}  // namespace gridstep
