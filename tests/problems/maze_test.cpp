#include "kernels/maze/kernel.hpp"
#include "problems/maze/api.hpp"
#include "support/helpers.hpp"

namespace gridstep::maze {
namespace {

Input any_maze(int size) {
  Random random = test::any_random();
  Input input{size, test::any_between(1, 60), {}, {}, {}};
  const int density = random.pick({0, 20, 45, 70, 100});
  for (int at = 0; at < size * size; ++at)
    input.walls.push_back(random.percent(density) ? random.between(1, 9) : 0);
  const auto open_cell = [&] {
    const Cell cell = cell_at(random.between(0, size * size - 1), size);
    wall_at(input, cell) = 0;
    return cell;
  };
  input.exit = open_cell();
  for (const int count = test::any_between(1, random.pick({2, 10, 150}));
       std::ssize(input.runners) < count;) {
    if (const Cell cell = open_cell(); cell != input.exit)
      input.runners.insert(input.runners.end(), random.pick({1, 1, 1, 7, 14, 15}), cell);
  }
  return input;
}

RC_GTEST_PROP(Maze, KernelEqualsReferenceInItsWholeState, ()) {
  const Input input = any_maze(test::any_side(2));
  const Maze expected = played(Maze(start_state(input)), input.seconds);
  std::vector<Cell> runners;
  runners.reserve(expected.runners.size());
  for (const Runner& runner : expected.runners) runners.push_back(runner.at);
  std::ranges::sort(runners);
  for (const VectorOps* ops : runnable_vector_ops()) {
    const Kernel kernel(pack(input), {.ops = ops});
    RC_ASSERT(kernel.result() == (Result{expected.steps, expected.exit}));
    RC_ASSERT(kernel.runners() == runners);
    RC_ASSERT(kernel.walls() == expected.walls);
    RC_ASSERT(test::solved(*find_problem("maze"), text_source(test::text_of("maze", input)),
                           *ops) == expected.answer());
  }
}

RC_GTEST_PROP(Maze, TheChosenSquareIsTheFirstOfAllThatHoldTheExitAndARunner, ()) {
  const Maze game(start_state(any_maze(test::any_between(2, 8))));
  for (int side = 2; side <= game.size; ++side) {
    const int corners = game.size - side + 1;
    for (int at = 0; at < corners * corners; ++at) {
      const Rect square = square_at(cell_at(at, corners), side);
      const auto inside = [&](const Runner& runner) { return square.contains(runner.at); };
      if (!square.contains(game.exit) || std::ranges::none_of(game.runners, inside)) continue;
      RC_ASSERT(game.smallest_squares().front() == square);
      return;
    }
  }
  RC_FAIL("the whole maze holds both");
}

TEST(Maze, AGameStepsToTheKernelsResult) {
  const Input input = parse(find_problem("maze")->samples.front());
  Game game(input);
  while (!game.over()) game.step();
  EXPECT_EQ((Result{game.state().steps, game.state().exit}), solve(input));
  EXPECT_THROW(solve(Input{}), std::invalid_argument);
}

TEST(Maze, ARunnerOnTheExitIsReportedWhereItWasWritten) {
  const std::string start = "2 4 1\n0 0\n0 0\n1 1\n\n1 2\n2 1\n  2 2\n";
  for (const auto& [exit, line, column] :
       {std::tuple{"1 1", 4, 1}, {"1 2", 6, 1}, {"2 1", 7, 1}, {"2 2", 8, 3}}) {
    EXPECT_THAT([text = start + exit] { parse(text); },
                testing::Throws<InputError>(
                    testing::AllOf(testing::Property(&InputError::line, line),
                                   testing::Property(&InputError::column, column))));
  }
}

TEST(Maze, TheTraceSaysWhichStepWasWalledAndWhichSquareWon) {
  const std::string text =
      test::narration(*find_problem("maze"), find_problem("maze")->samples.front());
  EXPECT_THAT(text, testing::HasSubstr("Runner 1 stays at (1, 3): down is walled at (2, 3)."));
  EXPECT_THAT(text, testing::HasSubstr("(1, 1) wins: of those with the smallest top row"));
}

}  // namespace
}  // namespace gridstep::maze
