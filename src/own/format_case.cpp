// An input that a format describes.
#include "own/case.hpp"

#include "kit/change.hpp"
#include "kit/conditions.hpp"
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
    shrinker.lower_value(std::max<Value>(0, shrinker.best().span_of(*slot.column).low),
                         shrinker.best().at(slot), [&](Record& input, Value value) {
                           const Value old = input.at(slot);
                           for (const Slot other : slots) {
                             if (other.column == slot.column && input.at(other) == old)
                               input.at(other) = value;
                           }
                         });
  }
}

class FormatCase : public OwnCase {
 public:
  FormatCase(const Oracle& oracle, std::string text, std::string answer, std::vector<Record> tests)
      : OwnCase(oracle, std::move(text), std::move(answer)), tests_(std::move(tests)) {}

  int turns() const override {
    return tests_.size() == 1 && tests_[0].format().has_turns() ? tests_[0].turns() : 0;
  }

  CasePtr with_turns(int count) const override {
    std::vector<Record> cut = tests_;
    cut[0].set_turns(count);
    return oracle_.allows(cut) ? case_in_format(oracle_, std::move(cut)) : nullptr;
  }

  Weight weight() const override { return weight_of_tests(tests_); }

  void shrink(const ShrinkGoal& goal) const override {
    std::vector<Record> best = tests_;
    // Most changes of a large input are illegal. Those cost no run, and so no other budget ends
    // them.
    constexpr std::int64_t most_values_to_look_at = 20'000'000;
    std::int64_t looked_at = 0;
    const auto accept = [&](const std::vector<Record>& tests) {
      looked_at += weight_of_tests(tests)[1];
      if (looked_at > most_values_to_look_at) throw OutOfRuns();
      if (!oracle_.allows(tests) || weight_of_tests(tests) >= weight_of_tests(best)) return false;
      const CasePtr candidate = case_in_format(oracle_, tests);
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
    std::vector<Record> near = tests_;
    nudge(near[random.between(0, static_cast<int>(near.size()) - 1)], random);
    return oracle_.allows(near) ? case_in_format(oracle_, std::move(near)) : nullptr;
  }

  CasePtr mutated(Random& random) const override {
    std::vector<Record> other = tests_;
    Record& test = other[random.between(0, static_cast<int>(other.size()) - 1)];
    // A change that breaks a promise is mended, or else left out.
    for (int left = random.pick({1, 1, 2, 3, 6}); left > 0; --left) {
      const Record before = test;
      mutate(test, random);
      if (!oracle_.allows(other)) meet_conditions(test, random);
      if (!oracle_.allows(other)) test = before;
    }
    return case_in_format(oracle_, std::move(other));
  }

  Sizes sizes() const override { return sizes_of(tests_); }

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

  std::vector<Record> tests_;
};

}  // namespace

CasePtr case_in_format(const Oracle& oracle, std::vector<Record> tests) {
  const std::string text = text_of_tests(tests);
  const std::optional<std::string> answer = oracle.reply_to_drawn(text).answer;
  return answer ? std::make_shared<FormatCase>(oracle, text, *answer, std::move(tests)) : nullptr;
}

CasePtr given_case_in_format(const Oracle& oracle, const std::string& text,
                             std::vector<Record> tests) {
  const std::optional<std::string> answer = oracle.reply_to(text, true).answer;
  return answer ? std::make_shared<FormatCase>(oracle, text, *answer, std::move(tests)) : nullptr;
}

Sizes sizes_of(const std::vector<Record>& tests) {
  Sizes sizes;
  const auto note = [&sizes](const std::string& name, Value size) {
    Value& largest = sizes.try_emplace(name, size).first->second;
    largest = std::max(largest, size);
  };
  for (const Record& test : tests) {
    const Format& format = test.format();
    if (format.tests) note("tests", std::ssize(tests));
    for (int index = 0; index < std::ssize(format.sections); ++index) {
      const Section& section = format.sections[index];
      if (!section.has_stated_count() && !section.length_offset)
        note(section.name, test.tables[index].rows());
      for (const Column& column : section.columns) {
        const bool is_single_number = section.shape == Section::Shape::single &&
                                      column.kind == Column::Kind::number && column.decimals == 0;
        for (int row = 0; (is_single_number || column.kind == Column::Kind::length) &&
                          row < test.tables[index].rows();
             ++row)
          note(column.name, test.at({&column, index, row}));
      }
    }
  }
  return sizes;
}

}  // namespace gridstep
