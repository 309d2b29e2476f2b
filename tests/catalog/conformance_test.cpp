// What every problem of the catalog must do.
#include "core/unicode.hpp"
#include "gridstep/gridstep.hpp"
#include "support/helpers.hpp"
#include "view/text/writers.hpp"

namespace gridstep::test {
namespace {

using Conformance = EveryProblem;
INSTANTIATE_TEST_SUITE_P(Catalog, Conformance, every_problem(), problem_name);

TEST_P(Conformance, KernelAndReferenceGiveEveryStoredAnswer) {
  ASSERT_FALSE(problem().samples.empty());
  for (const auto& [name, input, answer] : cases()) {
    for (const VectorOps* ops : runnable_vector_ops()) {
      EXPECT_EQ(solved(problem(), text_source(input), *ops), answer) << name << " " << ops->bits;
    }
    EXPECT_EQ(traced(problem(), input).back().answer, answer) << name;
    EXPECT_NO_THROW(problem().validate(input)) << name;
  }
}

TEST_P(Conformance, EveryNameAndTitleFindsIt) {
  std::vector<std::string> names{std::string(problem().name)};
  names.insert(names.end(), problem().aliases.begin(), problem().aliases.end());
  for (const Lang lang : {Lang::en, Lang::ko}) {
    const std::string_view title = problem().statement.title.in(lang);
    names.insert(names.end(), {std::string(title), without_spaces(title)});
  }
  for (const std::string& name : names) {
    EXPECT_EQ(find_problem(name), &problem()) << name;
    EXPECT_EQ(closest_problem(name + "x"), &problem()) << name;
  }
}

/// A sentence that lacks a detail throws, so many games are told.
TEST_P(Conformance, EveryFrameIsToldInBothLanguagesAndCitesARealRule) {
  const auto rules = std::ssize(problem().statement.rules);
  for (const PlannedCase& planned : default_plan(problem())) {
    if (planned.size > Size::small) break;
    const CasePtr input = planned.make();
    const std::vector<Frame> frames = traced(problem(), input->text());
    ASSERT_EQ(frames.back().answer, input->answer()) << input->text();
    for (const Frame& frame : frames) {
      ASSERT_LE(frame.rule, rules);
      ASSERT_TRUE(has_hangul(frame.heading.in(Lang::ko)));
      ASSERT_FALSE(frame.events.empty()) << frame.phase << "\n" << input->text();
      for (const Event& event : frame.events)
        ASSERT_TRUE(is_translation(event.text.in(Lang::en), event.text.in(Lang::ko))) << event.kind;
    }
  }
}

TEST_P(Conformance, ARangeOfTurnsIsThatPartOfTheWholeTrace) {
  const std::string_view input = problem().samples.back();
  const auto second_turn = [&](const TraceOptions& options) {
    std::string lines;
    for (const Frame& frame : traced(problem(), input, options)) {
      EXPECT_TRUE(options.shows(frame.turn));
      if (frame.turn == 2) lines += frame_json_line(frame, 0, Lang::en);
    }
    return lines;
  };
  EXPECT_EQ(second_turn({.first_turn = 2, .last_turn = 2}), second_turn({}));
  EXPECT_THROW(traced(problem(), input, {.first_turn = 99'999}), Failure);
}

TEST_P(Conformance, ASampleWithoutItsSecondHalfIsRefused) {
  const std::string_view sample = problem().samples.front();
  for (std::size_t size = 0; size <= sample.size() / 2; ++size) {
    EXPECT_THROW(solve(problem().name, sample.substr(0, size)), InputError) << size;
  }
}

TEST_P(Conformance, LeftoverDataIsRefused) {
  const std::string sample(problem().samples.front());
  const std::string line = std::to_string(std::ranges::count(sample, '\n') + 1);
  EXPECT_THAT(error_of([&] { solve(problem().name, sample + "7\n"); }),
              testing::StartsWith(line + ":1: "));
}

TEST_P(Conformance, ItsSampleIsRecognisedWhenGivenToAnotherProblem) {
  for (const Problem* tried : catalog()) {
    const Problem* const named = problem_that_reads(problem().samples.front(), false, *tried);
    EXPECT_EQ(named, tried == &problem() ? nullptr : &problem()) << tried->name;
  }
}

TEST(Names, MayBeTypedLoosely) {
  for (const char* name : {"MAZE", "maze_runner", "메이즈러너", "\u1106\u1166이즈 러너"})
    EXPECT_EQ(find_problem(name), find_problem("maze")) << name;
  for (const char* name : {"mase", "mzae", "메이즈", "runner"})
    EXPECT_EQ(closest_problem(name), find_problem("maze")) << name;
  for (const char* name : {"", "chess", "a.py", "체스"})
    EXPECT_EQ(closest_problem(name), nullptr) << name;
}

TEST(Library, RefusesAnUnknownProblem) { EXPECT_THROW(solve("chess", ""), std::invalid_argument); }

}  // namespace
}  // namespace gridstep::test
