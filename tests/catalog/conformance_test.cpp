// What every problem of the catalog must do.
#include "core/unicode.hpp"
#include "gridstep/gridstep.hpp"
#include "support/helpers.hpp"

namespace gridstep::test {
namespace {

using Conformance = EveryProblem;
INSTANTIATE_TEST_SUITE_P(Catalog, Conformance, every_problem(), problem_name);

TEST_P(Conformance, KernelAndReferenceGiveEveryStoredAnswer) {
  ASSERT_GT(cases().size(), 5U);
  for (const auto& [name, input, answer] : cases()) {
    for (const VectorOps* ops : runnable_vector_ops()) {
      EXPECT_EQ(solved(problem(), text_source(input), *ops), answer) << name << " " << ops->bits;
    }
    EXPECT_EQ(traced(problem(), input).back().answer, answer) << name;
    EXPECT_NO_THROW(problem().validate(input)) << name;
  }
}

TEST_P(Conformance, SamplesAreTheOfficialOnes) {
  const std::vector<std::string_view> samples = problem().samples();
  const auto stored = examples("cases/" + std::string(problem().name()), "sample-");
  ASSERT_EQ(samples.size(), stored.size());
  for (const Example& example : stored) {
    EXPECT_EQ(without_spaces(samples.at(example.name.back() - '1')), without_spaces(example.input));
  }
}

TEST_P(Conformance, EveryNameFindsIt) {
  for (const std::string_view name : problem().names()) EXPECT_EQ(find_problem(name), &problem());
}

TEST_P(Conformance, EveryFrameIsToldInBothLanguagesAndCitesARealRule) {
  const auto rules = std::ssize(problem().statement().rules);
  for (const Example& example : cases()) {
    for (const Frame& frame : traced(problem(), example.input)) {
      EXPECT_LE(frame.rule, rules);
      EXPECT_TRUE(has_hangul(frame.heading.in(Lang::ko)));
      ASSERT_FALSE(frame.events.empty());
      for (const Event& event : frame.events) {
        EXPECT_TRUE(is_translation(event.text.in(Lang::en), event.text.in(Lang::ko))) << event.kind;
      }
    }
  }
}

TEST_P(Conformance, ARangeOfTurnsIsThatPartOfTheWholeTrace) {
  const std::string_view input = problem().samples().back();
  const auto headings = [](const std::vector<Frame>& frames) {
    std::vector<std::string> texts;
    for (const Frame& frame : frames) {
      if (frame.turn == 2 || frame.turn == 3)
        texts.push_back(frame.heading.in(Lang::en) + frame.events[0].text.in(Lang::en));
    }
    return texts;
  };
  const std::vector<Frame> part = traced(problem(), input, {.first_turn = 2, .last_turn = 3});
  EXPECT_EQ(headings(part).size(), part.size());
  EXPECT_EQ(headings(part), headings(traced(problem(), input)));
  EXPECT_THROW(traced(problem(), input, {.first_turn = 999}), Failure);
}

TEST_P(Conformance, ASampleWithoutItsSecondHalfIsRefused) {
  const std::string_view sample = problem().samples().front();
  for (std::size_t size = 0; size <= sample.size() / 2; ++size) {
    EXPECT_THROW(solve(problem().name(), sample.substr(0, size)), InputError) << size;
  }
}

TEST_P(Conformance, LeftoverDataIsRefused) {
  const std::string sample(problem().samples().front());
  const std::string line = std::to_string(std::ranges::count(sample, '\n') + 1);
  EXPECT_THAT(error_of([&] { solve(problem().name(), sample + "7\n"); }),
              testing::StartsWith(line + ":1: "));
}

TEST_P(Conformance, ItsInputIsRecognisedUnderAnotherName) {
  for (const Problem* other : catalog()) {
    if (other == &problem()) continue;
    EXPECT_THROW(solve(other->name(), problem().samples().front()), InputError);
    EXPECT_EQ(problem_that_reads(problem().samples().front(), false, *other), &problem());
  }
}

TEST(Library, RefusesAnUnknownProblem) { EXPECT_THROW(solve("chess", ""), std::invalid_argument); }

}  // namespace
}  // namespace gridstep::test
