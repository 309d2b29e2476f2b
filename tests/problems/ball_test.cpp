#include <fmt/format.h>

#include "gridstep/gridstep.hpp"
#include "problems/ball/rules.hpp"
#include "support/helpers.hpp"

namespace gridstep::ball {
namespace {

Input any_grid(int side, int most_queries) {
  Random random = test::any_random();
  Input input{test::any_between(1, side), test::any_between(1, side), {}, {}};
  const int scale = random.pick({1, side / 100 + 1, side});
  for (int left = test::any_between(1, most_queries); left > 0; --left) {
    const int farthest = random.percent(70) ? scale : std::min(scale, 99);
    input.queries.push_back(
        {static_cast<Command>(random.between(0, 3)), random.between(1, farthest)});
  }
  input.target = {random.between(0, input.rows - 1), random.between(0, input.cols - 1)};
  if (random.percent(70)) input.target = roll(input, input.target);
  return input;
}

RC_GTEST_PROP(Ball, KernelAndReferenceEqualTryingEveryStart, ()) {
  const Input input = any_grid(7, 8);
  Result expected;
  std::int64_t count = 0;
  for (int at = 0; at < input.rows * input.cols; ++at) {
    const Rect start = single_cell(cell_at(at, input.cols));
    if (roll(input, top_left(start)) != input.target) continue;
    expected.starts = joined(expected.starts.value_or(start), start);
    ++count;
  }
  RC_ASSERT(expected.count() == count);
  RC_ASSERT(solve(input) == expected);
  RC_ASSERT(rewind(input) == expected);
}

RC_GTEST_PROP(Ball, KernelEqualsReferenceOnHugeGridsInEveryForm, ()) {
  const Input input = any_grid(max_side, test::any_between(0, 20) == 20 ? 5000 : 60);
  const Result expected = rewind(input);
  RC_ASSERT(solve(input) == expected);
  std::string tight = to_text(input);
  std::erase(tight, ' ');
  for (const std::string& text : {to_text(input), test::text_of("ball", input), tight}) {
    RC_ASSERT(parse(text) == input);
    for (const VectorOps* ops : runnable_vector_ops()) {
      RC_ASSERT(test::solved(*find_problem("ball"), text_source(text), *ops) ==
                line_of({expected.count()}));
    }
  }
}

TEST(Ball, ReadsEveryWayToWriteTheArguments) {
  const Input expected{2, 5, {0, 1}, {{Command::down, 1}, {Command::up, 2}}};
  for (const char* text :
       {"[2, 5, 0, 1, [[3, 1], [2, 2]]]", "print(solution(2, 5, 0, 1, [[3, 1], [2, 2]]))",
        "solution(2, 5, 0, 1, {{3, 1}, {2, 2}});",
        "solution(2, 5, 0, 1, new int[][]{{3, 1}, {2, 2}})",
        "n = 2\nm = 5\nx = 0\ny = 1\nqueries = [(3, 1), (2, 2)]",
        "| 2 | 5 | 0 | 1 | [[3,1],[2,2]] | 2 |",
        R"({"n": 2, "m": 5, "x": 0, "y": 1, "queries": [[3, 1], [2, 2]], "result": 2})",
        "테스트 1\n입력값 〉\t2, 5, 0, 1, [[3, 1], [2, 2]]\n기댓값 〉\t2\n",
        "2 5 0 1 2\r\n3 1\r\n2 2"}) {
    EXPECT_EQ(parse(text), expected) << text;
  }
}

TEST(Ball, AnErrorDeepInACleanListHasItsPosition) {
  std::string text = "9 9 0 0 50001\n";
  for (int line = 0; line < 50'000; ++line) text += fmt::format("{} {}\n", line % 4, line + 1);
  EXPECT_THAT(test::error_of([&] { gridstep::solve("ball", text + "2 x\n"); }),
              testing::StartsWith("50002:3: "));
}

TEST(Ball, ARewindStepsToTheKernelsResult) {
  const Input input = parse(find_problem("ball")->samples.back());
  Rewind walk(input);
  while (!walk.over()) walk.step();
  EXPECT_EQ(walk.state(), solve(input));
  EXPECT_THROW(roll(input, {2, 0}), std::invalid_argument);
}

TEST(Ball, TheTraceSaysHowTheRectangleChanged) {
  const std::string text = test::narration(*find_problem("ball"),
                                           "1, 5, 0, 0, [[0, 3], [0, 1], [1, 1], [0, 2], [0, 1]]");
  EXPECT_THAT(text, testing::ContainsRegex("grows from column 0 to columns 0 to 1.*shrinks to"));
  EXPECT_THAT(test::narration(*find_problem("ball"), "1, 5, 0, 1, [[0, 3], [0, 1]]"),
              testing::ContainsRegex("slides back.*empty"));
}

}  // namespace
}  // namespace gridstep::ball
