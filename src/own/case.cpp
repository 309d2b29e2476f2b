#include "own/case.hpp"

#include "core/fingerprint.hpp"
#include "kit/generate.hpp"
#include "kit/shrink.hpp"
#include "own/messages.hpp"

namespace gridstep {
namespace {

Weight weight_of_tests(const std::vector<Record>& tests) {
  Weight sum;
  for (const Record& test : tests) {
    const Weight one = weight_of(test);
    sum.resize(one.size());
    std::ranges::transform(sum, one, sum.begin(), std::plus());
  }
  sum.insert(sum.begin(), 0);  // An input that fits the format is lighter than any that does not.
  return sum;
}

void drop_first_turns(Record& input, int turns) {
  if (const std::optional<int> list = input.format().turn_list)
    input.erase_entries(*list, 0, turns);
}

/// With no pieces to go by, only trying finds the lines that a small square board can spare.
void crop_small_squares(Shrinker& shrinker) {
  constexpr int largest_side = 8;
  const Format& format = shrinker.best().format();
  for (const Slot slot : shrinker.best().slots(Column::Kind::number)) {
    const Place side = slot.place();
    if (format.gives_rows(side) && format.gives_cols(side) &&
        shrinker.best().at(side) <= largest_side)
      crop_anywhere(shrinker, slot.column->name);
  }
}

/// A failure often needs two values to be equal, and then neither can be lowered alone.
void lower_ties(Shrinker& shrinker) {
  constexpr std::size_t most_numbers = 40;
  const std::vector<Slot> slots = shrinker.best().slots(Column::Kind::number);
  if (shrinker.keeps_numbers() || slots.size() > most_numbers) return;
  for (const Slot slot : slots) {
    if (!shrinker.best().format().sections[slot.section].is_list()) continue;
    shrinker.lower(std::max(0, shrinker.best().span_of(*slot.column).low), shrinker.best().at(slot),
                   [&](Record& input, int value) {
                     const int old = input.at(slot);
                     for (const Slot other : slots) {
                       if (other.column == slot.column && input.at(other) == old)
                         input.at(other) = value;
                     }
                   });
  }
}

class OwnCase : public Case {
 public:
  /// `tests` is empty for an input that fits no format.
  OwnCase(const Oracle& oracle, std::string text, std::vector<Record> tests, std::string answer)
      : oracle_(oracle),
        text_(std::move(text)),
        tests_(std::move(tests)),
        answer_(std::move(answer)) {}

  std::string text() const override { return text_; }
  std::string program_input() const override { return text_; }
  const std::string& answer() const override { return answer_; }
  std::span<const Situation> situations() const override { return {}; }
  const Phrase* blind_spot() const override { return nullptr; }

  int turns() const override {
    return tests_.size() == 1 && tests_[0].format().has_turns() ? tests_[0].turns() : 0;
  }

  CasePtr with_turns(int count) const override {
    std::vector<Record> cut = tests_;
    cut[0].set_turns(count);
    return oracle_.allows(cut) ? oracle_.case_of(std::move(cut)) : nullptr;
  }

  Weight weight() const override {
    return tests_.empty() ? Weight{1, std::ssize(text_)} : weight_of_tests(tests_);
  }

  void shrink(const ShrinkGoal& goal) const override {
    if (tests_.empty()) return choose_among_generated(goal);
    std::vector<Record> best = tests_;
    const auto accept = [&](const std::vector<Record>& tests) {
      if (!oracle_.allows(tests) || weight_of_tests(tests) >= weight_of_tests(best)) return false;
      const CasePtr candidate = oracle_.case_of(tests);
      if (!candidate || !goal.still_fails(candidate)) return false;
      best = tests;
      return true;
    };
    for (Weight before; before != weight_of_tests(best);) {
      before = weight_of_tests(best);
      drop_tests(best, accept);
      for (std::size_t at = 0; at < best.size(); ++at) shrink_test(best, at, accept, goal);
    }
  }

  std::vector<Message> traits() const override {
    if (tests_.size() > 1) return {say::has_several_tests};
    return {};
  }

  CasePtr nudged(Random& random) const override {
    if (tests_.empty()) return nullptr;
    std::vector<Record> near = tests_;
    nudge(near[random.between(0, static_cast<int>(near.size()) - 1)], random);
    return oracle_.allows(near) ? oracle_.case_of(std::move(near)) : nullptr;
  }

 private:
  /// Takes a candidate in the place of the best, if it is legal and lighter, and still fails.
  using Accept = std::function<bool(const std::vector<Record>&)>;

  static void drop_tests(const std::vector<Record>& best, const Accept& accept) {
    for (std::ptrdiff_t run = std::ssize(best) / 2; run > 0; run /= 2) {
      for (std::ptrdiff_t first = 0; first + run <= std::ssize(best);) {
        std::vector<Record> fewer = best;
        fewer.erase(fewer.begin() + first, fewer.begin() + first + run);
        first += accept(fewer) ? 0 : run;
      }
    }
  }

  static void shrink_test(const std::vector<Record>& best, std::size_t at, const Accept& accept,
                          const ShrinkGoal& goal) {
    const auto accept_one = [&](const Record& test) {
      std::vector<Record> tests = best;
      tests[at] = test;
      return accept(tests);
    };
    Shrinker shrinker(best[at], accept_one, drop_first_turns, goal.keep_numbers);
    shrink_by_format(shrinker);
    crop_small_squares(shrinker);
    lower_ties(shrinker);
  }

  /// The shortest that fails. If that one fits the format, it goes on from there.
  void choose_among_generated(const ShrinkGoal& goal) const {
    std::multimap<std::size_t, std::string> shorter;
    for (int seed = 1; seed <= usual_seeds && oracle_.has_generator(); ++seed) {
      if (const std::string text = oracle_.generated(seed); text.size() < text_.size())
        shorter.emplace(text.size(), text);
    }
    for (const auto& [size, text] : shorter) {
      const CasePtr candidate = oracle_.case_of(text);
      if (candidate && goal.still_fails(candidate))
        return candidate->weight()[0] == 0 ? candidate->shrink(goal) : void();
    }
  }

  const Oracle& oracle_;
  std::string text_;
  std::vector<Record> tests_;
  std::string answer_;
};

}  // namespace

Oracle::Oracle(const OwnParts& parts) : parts_(parts) {
  if (!parts.format.empty()) format_.emplace(parts.format);
}

std::vector<Record> Oracle::read(std::string_view text) const {
  Scanner scanner(text_source(text));
  return format_ ? InputRules{*format_, no_labels_, nullptr}.read_tests(scanner)
                 : std::vector<Record>();
}

bool Oracle::allows(const std::vector<Record>& tests) const {
  if (tests.empty()) return false;
  const Format& format = tests[0].format();
  const InputRules rules{format, no_labels_, nullptr};
  return (!format.tests || std::ssize(tests) >= tests[0].value_of(format.tests->low)) &&
         std::ranges::all_of(tests, [&rules](const Record& test) { return rules.allow(test); });
}

CasePtr Oracle::case_of(const std::string& text, bool is_patient) const {
  std::vector<Record> tests;
  try {
    tests = read(text);
  } catch (const ParseError&) {
    tests.clear();  // It is then shrunk only by choosing another.
  }
  const std::string exact = tests.empty() ? text : text_of_tests(tests);
  const std::optional<std::string> answer = reply_to(exact, is_patient).answer;
  return answer ? std::make_shared<OwnCase>(*this, exact, std::move(tests), *answer) : nullptr;
}

CasePtr Oracle::case_of(std::vector<Record> tests) const {
  const std::string text = text_of_tests(tests);
  const std::optional<std::string> answer = reply_to(text).answer;
  return answer ? std::make_shared<OwnCase>(*this, text, std::move(tests), *answer) : nullptr;
}

Reply Oracle::reply_to(const std::string& text, bool is_patient) const {
  const std::string key = fingerprint(text);
  const std::scoped_lock lock(mutex_);
  if (const auto known = replies_.find(key); known != replies_.end()) return known->second;
  const Reply& reply = replies_[key] = parts_.ask(text, is_patient);
  ++dropped_.asked;
  if (!reply.answer && dropped_.count++ == 0) dropped_.first_reason = reply.why_not;
  return reply;
}

std::string Oracle::generated(int seed) const {
  const std::scoped_lock lock(mutex_);
  if (!generated_.contains(seed)) generated_.emplace(seed, tidied_input(parts_.generate(seed)));
  return generated_.at(seed);
}

Dropped Oracle::dropped() const {
  const std::scoped_lock lock(mutex_);
  return dropped_;
}

}  // namespace gridstep
