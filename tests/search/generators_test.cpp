#include <set>

#include "core/fingerprint.hpp"
#include "gridstep/ball.hpp"
#include "probe_table/probe_table.hpp"
#include "problems/maze/reference.hpp"
#include "problems/robots/reference.hpp"
#include "search/plan.hpp"
#include "support/helpers.hpp"

namespace gridstep::test {
namespace {

using Generators = EveryProblem;
INSTANTIATE_TEST_SUITE_P(Catalog, Generators, every_problem(), problem_name);

template <typename Input>
std::vector<Input> planned_inputs(std::string_view name) {
  std::vector<Input> inputs;
  for (const PlannedCase& planned : default_plan(*find_problem(name)))
    inputs.push_back(input_of<Input>(*planned.make()));
  return inputs;
}

TEST_P(Generators, EveryCaseIsLegalAndHasTheKernelsAnswer) {
  for (const PlannedCase& planned : default_plan(problem())) {
    const CasePtr input = planned.make();
    EXPECT_EQ(error_of([&] { problem().validate(input->text()); }), "") << planned.name;
    EXPECT_EQ(solved(problem(), text_source(input->program_input())), input->answer())
        << planned.name;
  }
}

TEST_P(Generators, SamplesComeFirstAndHeavyCasesLast) {
  const Plan plan = default_plan(problem(), 2000);
  ASSERT_EQ(plan.size(), 2000U);
  EXPECT_EQ(plan.front().make()->text(), problem().samples().front());
  EXPECT_TRUE(std::ranges::is_sorted(plan.begin() + std::ssize(problem().samples()), plan.end(), {},
                                     &PlannedCase::size));
  EXPECT_EQ(default_plan(problem(), 3).size(), 3U);
}

TEST_P(Generators, EverySignHasProbesThatSetItOff) {
  const Signs signs(problem());
  const ProbeSeeds probes = stored_probes(problem());
  ASSERT_EQ(probes.size(), signs.size());
  for (std::size_t sign = 0; sign < signs.size(); ++sign) {
    EXPECT_GE(probes[sign].size(), 10U) << signs.mistake(sign).id;
    for (const std::uint32_t seed : probes[sign])
      EXPECT_TRUE(signs.set_off_by(*signs.probe(seed), SignSet().set(sign))[sign]);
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

TEST(Generators, ASeedGivesTheSameBytesEverywhere) {
  std::string all;
  for (const Problem* problem : catalog()) {
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
      for (const Size size : {Size::tiny, Size::small})
        all += generate(*problem, size, seed)->text();
    }
    all += generate(*problem, Size::max, 1)->text();
  }
  EXPECT_EQ(fingerprint(all), "88d6f3d84173de81");
}

TEST(Generators, RobotsReachTheLimits) {
  struct Collisions : robots::Observer {
    void exploded(const robots::State& /*state*/, std::span<const robots::Step> steps) override {
      robots::for_each_arrival(
          steps, [this](auto arrivals) { largest = std::max(largest, arrivals.size()); });
    }
    std::size_t largest = 0;
  } collisions;
  int longest = 0;
  Cell farthest;
  std::size_t most = 0;
  for (const robots::Input& input : planned_inputs<robots::Input>("robots")) {
    if (input.rows * input.cols < 10'000) continue;
    const robots::State end = play(input, {}, collisions);
    if (end.lost) continue;
    longest = std::max(longest, end.moves_made);
    most = std::max(most, input.robots.size());
    for (const Cell robot : end.robots)
      farthest = {std::max(farthest.row, robot.row), std::max(farthest.col, robot.col)};
  }
  EXPECT_EQ(longest, 100);
  EXPECT_EQ(farthest, (Cell{99, 99}));
  EXPECT_GE(collisions.largest, 3U);
  EXPECT_GT(most, 9700U);
}

TEST(Generators, MazesReachTheLimits) {
  const auto inputs = planned_inputs<maze::Input>("maze");
  EXPECT_TRUE(std::ranges::any_of(
      inputs, [](const auto& input) { return play(input).seconds_played == 100; }));
  EXPECT_TRUE(std::ranges::any_of(inputs, [](const auto& input) {
    return std::ranges::count(input.runners, input.runners[0]) == 10;
  }));
}

TEST(Generators, BallAnswersReachTheLimits) {
  std::set<std::int64_t> answers;
  std::size_t longest = 0;
  for (const ball::Input& input : planned_inputs<ball::Input>("ball")) {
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
