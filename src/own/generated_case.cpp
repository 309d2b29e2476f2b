// An input that a generator has made, or one that no format describes.
#include "own/case.hpp"

namespace gridstep {
namespace {

/// How many of a generator's inputs are looked through for a light one that fails.
int inputs_to_search(GeneratorKind kind) { return kind == GeneratorKind::quick ? 1000 : 300; }

/// Fewer words are lighter, then fewer letters, and then lower ones.
Weight weight_of_text(std::string_view text) {
  std::int64_t words = 0;
  std::int64_t letters = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    words += text[at] > ' ' && (at == 0 || text[at - 1] <= ' ') ? 1 : 0;
    letters += static_cast<unsigned char>(text[at]);
  }
  return {1, words, std::ssize(text), letters};
}

class GeneratedCase : public OwnCase {
 public:
  GeneratedCase(const Oracle& oracle, Generated input, std::string answer)
      : OwnCase(oracle, std::move(input.text), std::move(answer)),
        choices_(std::move(input.choices)) {}

  int turns() const override { return 0; }
  CasePtr with_turns(int /*count*/) const override { return nullptr; }
  Weight weight() const override { return weight_of_text(text_); }
  std::vector<Message> traits() const override { return {}; }

  void shrink(const ShrinkGoal& goal) const override {
    if (oracle_.generator() == GeneratorKind::none) return;
    Generated best{text_, choices_};
    const auto accept = [&](const Generated& input) {
      if (weight_of_text(input.text) >= weight_of_text(best.text)) return false;
      const CasePtr candidate = generated_case(oracle_, input);
      if (!candidate || !goal.still_fails(candidate)) return false;
      best = input;
      return true;
    };
    const ChoiceShrinking shrinking{std::bind_front(&Oracle::generate, &oracle_), accept};
    // Another start is often lighter than this one can get, and is found in few runs.
    for (const Generated& input : lighter_inputs()) {
      if (accept(input)) break;
    }
    shrink_choices(best, shrinking);
  }

  CasePtr nudged(Random& random) const override { return changed(random, 1); }
  CasePtr mutated(Random& random) const override {
    return changed(random, random.pick({1, 2, 3, 6}));
  }

  /// A format may tell the sizes, though it binds no input.
  Sizes sizes() const override {
    try {
      return sizes_of(oracle_.read(text_));
    } catch (const ParseError&) {
      return {};
    }
  }

 private:
  /// The lightest first.
  std::vector<Generated> lighter_inputs() const {
    // Each costs a run of the solution, and shrinking choices needs runs too.
    constexpr std::size_t most = 150;
    const GeneratorKind kind = oracle_.generator();
    Random random(0);
    std::map<std::pair<Weight, std::string>, Generated> sorted;
    for (int seed = 1; seed <= inputs_to_search(kind); ++seed) {
      const std::optional<Generated> input = oracle_.generate(
          kind == GeneratorKind::steerable ? random_choices(kind, random, Size::tiny)
                                           : Choices{seed});
      if (input && weight_of_text(input->text) < weight())
        sorted.emplace(std::pair(weight_of_text(input->text), input->text), *input);
    }
    std::vector<Generated> inputs;
    for (auto& [key, input] : sorted) inputs.push_back(std::move(input));
    if (kind == GeneratorKind::steerable) inputs.resize(std::min(inputs.size(), most));
    return inputs;
  }

  CasePtr changed(Random& random, int changes) const {
    if (choices_.streams.empty()) return nullptr;
    Choices other = choices_;
    for (; changes > 0; --changes) mutate(other, random);
    std::optional<Generated> input = oracle_.generate(other);
    return input ? generated_case(oracle_, std::move(*input)) : nullptr;
  }

  Choices choices_;  // It has no streams if they could not be seen.
};

}  // namespace

CasePtr generated_case(const Oracle& oracle, Generated input) {
  const std::optional<std::string> answer = oracle.reply_to(input.text).answer;
  return answer ? std::make_shared<GeneratedCase>(oracle, std::move(input), *answer) : nullptr;
}

CasePtr given_case(const Oracle& oracle, const std::string& text) {
  const std::optional<std::string> answer = oracle.reply_to(text, true).answer;
  return answer ? std::make_shared<GeneratedCase>(oracle, Generated{text, {}}, *answer) : nullptr;
}

Choices random_choices(GeneratorKind kind, Random& random, Size size) {
  constexpr int largest_seed = 1'000'000'000;
  // Few seeds for the tiny inputs, so that the steps of a check share them, and each costs one run.
  const int seed = random.between(1, size == Size::tiny && kind != GeneratorKind::steerable
                                         ? inputs_to_search(kind)
                                         : largest_seed);
  if (kind != GeneratorKind::steerable || size > Size::small) return {seed};
  return {seed, size == Size::tiny ? random.pick({1, 2, 3, 4}) : random.pick({4, 8, 16})};
}

}  // namespace gridstep
