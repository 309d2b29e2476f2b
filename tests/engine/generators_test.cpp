#include <set>

#include "engine/search/plan.hpp"
#include "problems/ball/rules.hpp"
#include "problems/maze/rules.hpp"
#include "problems/robots/rules.hpp"
#include "support/helpers.hpp"

namespace gridstep::test {
namespace {

using Generators = EveryProblem;
INSTANTIATE_TEST_SUITE_P(Catalog, Generators, every_problem(), problem_name);

std::vector<Record> planned_inputs(std::string_view name) {
  std::vector<Record> inputs;
  for (const PlannedCase& planned : default_plan(*find_problem(name)))
    inputs.push_back(KitCase::of(*planned.make()).input());
  return inputs;
}

TEST_P(Generators, EveryCaseIsLegalAndKeepsItsAnswerWhenReadBack) {
  for (const PlannedCase& planned : default_plan(problem())) {
    const CasePtr input = planned.make();
    EXPECT_EQ(error_of([&] { problem().validate(input->text()); }), "") << planned.name;
    // Where there is a kernel, this also holds it against the rules. For the other problems the
    // second opinion is examples/NAME/right.py, which tests/cli runs on these very cases.
    EXPECT_EQ(solved(problem(), text_source(input->program_input())), input->answer())
        << planned.name;
  }
}

TEST_P(Generators, SamplesComeFirstAndHeavyCasesLast) {
  const Plan plan = default_plan(problem(), 2000);
  ASSERT_EQ(plan.size(), 2000U);
  EXPECT_EQ(plan.front().make()->text(), problem().samples.front());
  EXPECT_TRUE(std::ranges::is_sorted(plan.begin() + std::ssize(problem().samples), plan.end(), {},
                                     &PlannedCase::size));
  EXPECT_EQ(default_plan(problem(), 3).size(), 3U);
}

TEST_P(Generators, TheStoredProbesAreFresh) {
  const Forms forms(problem());
  const ProbeSeeds probes = probes_of(problem());
  ASSERT_EQ(probes_text(problem(), probes), problem().probes) << "Run scripts/refresh.";
  std::map<std::string_view, std::size_t> most;
  for (std::size_t form = 0; form < forms.size(); ++form) {
    most[forms.mistake(form).id] = std::max(most[forms.mistake(form).id], probes[form].size());
    for (const std::uint32_t seed : probes[form])
      ASSERT_TRUE(forms[form].is_set_off_by(*forms.probe(seed))) << "Run scripts/refresh.";
  }
  for (const auto& [id, count] : most) EXPECT_GE(count, probes_needed) << id;
}

TEST_P(Generators, TheSuiteShowsEveryFormOfEveryMistake) {
  const Forms forms(problem());
  FormSet shown;
  for (const PlannedCase& planned : suite_plan(problem(), probes_of(problem()), 1)) {
    if (planned.size == Size::tiny) shown |= forms.set_off_by(*planned.make(), ~shown);
  }
  EXPECT_EQ(shown.count(), forms.size());
}

TEST_P(Generators, ACheckCoversEveryNoteThatFarMoreInputsShow) {
  std::set<const Note*> covered;
  for (const PlannedCase& planned : default_plan(problem())) {
    for (const CasePtr input = planned.make(); const Situation situation : input->situations())
      covered.insert(situation.note);
  }
  for (std::uint64_t seed = 0; seed < 4000; ++seed) {
    const CasePtr input = generate(problem(), seed % 2 == 0 ? Size::tiny : Size::small, seed);
    for (const Situation situation : input->situations())
      ASSERT_TRUE(covered.contains(situation.note)) << situation.note->text.in(Lang::en);
  }
}

TEST_P(Generators, ShrinkingOffersOnlyLegalAndLighterCases) {
  Random chance(1);
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    CasePtr best = generate(problem(), Size::small, seed);
    const CasePtr start = best;
    start->shrink({[&](const CasePtr& candidate) {
      EXPECT_NO_THROW(problem().validate(candidate->text()));
      EXPECT_LT(candidate->weight(), best->weight());
      if (chance.percent(30)) best = candidate;
      return best == candidate;
    }});
  }
}

TEST(Generators, RobotsReachTheLimits) {
  int longest = 0;
  Cell farthest;
  std::size_t most = 0;
  for (const Record& record : planned_inputs("robots")) {
    const robots::Input input = robots::input_of(record);
    if (input.rows * input.cols < 10'000) continue;
    const robots::State end = solve(input);
    if (end.lost) continue;
    longest = std::max(longest, end.moves_made);
    most = std::max(most, input.robots.size());
    for (const Cell robot : end.robots)
      farthest = {std::max(farthest.row, robot.row), std::max(farthest.col, robot.col)};
  }
  EXPECT_EQ(longest, 100);
  EXPECT_EQ(farthest, (Cell{99, 99}));
  EXPECT_GT(most, 9700U);
}

TEST(Generators, MazesReachTheLimits) {
  const std::vector<Record> inputs = planned_inputs("maze");
  EXPECT_TRUE(std::ranges::any_of(inputs, [](const Record& input) {
    return played(maze::Maze(input), input.turns()).seconds_played == 100;
  }));
  EXPECT_TRUE(std::ranges::any_of(inputs, [](const Record& input) {
    return std::ranges::count(input.cells("runners"), input.cells("runners")[0]) == 10;
  }));
}

TEST(Generators, BallAnswersReachTheLimits) {
  std::set<std::int64_t> answers;
  std::size_t longest = 0;
  for (const Record& record : planned_inputs("ball")) {
    const ball::Input input = ball::input_of(record);
    answers.insert(solve(input).count());
    longest = std::max(longest, input.queries.size());
  }
  EXPECT_EQ(longest, 200'000U);
  EXPECT_THAT(answers, testing::IsSupersetOf<std::int64_t>({0, 1, 2, 1'000'000'000'000'000'000}));
  EXPECT_TRUE(std::ranges::any_of(
      answers, [](std::int64_t count) { return count >> 53 > 0 && count % 2 == 1; }));
}

}  // namespace
}  // namespace gridstep::test
