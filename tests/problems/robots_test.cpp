#include "problems/robots/rules.hpp"
#include "support/helpers.hpp"

namespace gridstep::robots {
namespace {

Input any_board() {
  Random random = test::any_random();
  const int thin = test::any_between(0, 9);
  return random_game(random, {thin == 8 ? 1 : test::any_side(1), thin == 9 ? 1 : test::any_side(1),
                              random.pick({0, 3, 15, 50, 100}), test::any_between(1, 40)});
}

void expect_kernel_equals_reference(const Input& input) {
  Game game(input);
  while (!game.over()) game.step();
  RC_ASSERT(solve(input) == game.state());
  for (const VectorOps* ops : runnable_vector_ops()) {
    RC_ASSERT(test::solved(*find_problem("robots"), text_source(to_text(input)), *ops) ==
              played(Robots(input), static_cast<int>(input.moves.size())).answer());
  }
}

RC_GTEST_PROP(Robots, KernelEqualsReference, ()) { expect_kernel_equals_reference(any_board()); }

RC_GTEST_PROP(Robots, KernelEqualsReferenceInGamesThatLast, ()) {
  Input input = any_board();
  make_last(input, std::ssize(input.moves));
  RC_ASSERT_FALSE(solve(input).lost);
  expect_kernel_equals_reference(input);
}

TEST(Robots, AGameStepsToTheKernelsState) {
  const Input input = parse(find_problem("robots")->samples.back());
  Game game(input);
  while (!game.over()) game.step();
  EXPECT_EQ(game.state().moves_made, 11);
  EXPECT_EQ(game.state(), solve(input));
  EXPECT_THROW(solve(Input{1, 1, {0, 0}, {}, "6"}), std::invalid_argument);
}

TEST(Robots, TheTraceSaysWhichRobotsMet) {
  EXPECT_THAT(test::narration(*find_problem("robots"), "3 4\nR...\nR..I\nR...\n5\n"),
              testing::HasSubstr("3 robots, from (1, 1), (2, 1), (3, 1), meet at (2, 2)"));
}

}  // namespace
}  // namespace gridstep::robots
