#include "gridstep/gridstep.hpp"
#include "support/helpers.hpp"

namespace gridstep::test {
namespace {

struct Bad {
  const char* problem;
  const char* input;
  const char* position;
  const char* cause;
};

constexpr std::array bad_inputs{
    Bad{"robots", "2 3\nI..\n..\n5\n", "3:3: ", "cell 3 of 3"},
    Bad{"robots", "2 3\nI...\n...\n5\n", "2:4: ", "the end of the line"},
    Bad{"robots", "2 3\nI..\n.I.\n5\n", "3:2: ", "second"},
    Bad{"robots", "1 2\n..\n5\n", "2:1: ", "found none"},
    Bad{"robots", "1 2\nIx\n5\n", "2:2: ", "\"x\""},
    Bad{"robots", "1 2\nIR\n566\n", "3:3: ", "move 3"},
    Bad{"robots", "1 2\nI.\n50\n", "3:2: ", "a move"},
    Bad{"robots", "1 2\nI.\n", "3:1: ", "the end of the input"},
    Bad{"robots", "100000 100000\n", "1:1: ", "at most 100000000 cells"},
    Bad{"robots", "-1 2\nI.\n5\n", "1:1: ", "\"-1\""},
    Bad{"maze", "2 1 1\n0 3\n0 0\n1 2\n2 2\n", "4:1: ", "wall of strength 3"},
    Bad{"maze", "2 1 1\n0 3\n0 0\n1 1\n1 2\n", "5:1: ", "the exit on an empty cell"},
    Bad{"maze", "2 2 1\n0 0\n0 0\n1 1\n2 2\n2 2\n", "5:1: ", "runner 2"},
    Bad{"maze", "2 1 1\n0\n0 0\n1 1\n2 2\n", "2:2: ", "strength 2 of 2"},
    Bad{"maze", "2 1 1\n0 10\n0 0\n1 1\n2 2\n", "2:3: ", "\"10\""},
    Bad{"maze", "S 1 1\n0 0\n0 0\n1 1\n2 2\n", "1:1: ", "\"S\""},
    Bad{"maze", "Sample 1\nl0 1 1\n0 0\n", "2:1: ", "\"l0\""},
    Bad{"maze", "Sample input 1\n2 1\n0 0\n", "2:4: ", "the end of the line"},
    Bad{"robots", "l 2\nI.\n5\n", "1:1: ", "\"l\""},
    Bad{"maze", "2 1 1.5\n", "1:5: ", "\"1.5\""},
    Bad{"maze", "2 1 1\n0 0\n0 0\n1 3\n2 2\n", "4:3: ", "from 1 to 2"},
    Bad{"maze", "5001 1 1\n", "1:1: ", "from 2 to 5000"},
    Bad{"maze", "2 18446744073709551617 1\n", "1:3: ", "\"18446744073709551617\""},
    Bad{"ball", "2, 2, 2, 0, [[0, 1]]", "1:7: ", "from 0 to 1"},
    Bad{"ball", "2, 2, 0, 0, [[0, 1], [4, 1], [0, 1]]", "1:23: ", "\"4\""},
    Bad{"ball", "2, 2, 0, 0, [[0, 1], [1, 0], [0, 1]]", "1:26: ", "\"0\""},
    Bad{"ball", "2, 2, 0, 0, [[0, 1], [1, -1], [0, 1]]", "1:26: ", "\"-1\""},
    Bad{"ball", "2, 2, 0, 0, [[0, 1], [1, 1e3], [0, 1]]", "1:26: ", "\"1e3\""},
    Bad{"ball", "2, 2, 0, 0, [[0, 1], [1, 4294967297], [0, 1]]", "1:26: ", "\"4294967297\""},
    Bad{"ball", "2, 2, 0, 0, [[0, 1, 2]]", "1:19: ", "\"]\""},
    Bad{"ball", "2 2 0 0 3\n0 1\n0 1\n", "4:1: ", "the end of the input"},
    Bad{"ball", "2 2 0 0 2\n0 1\n0 1\n0 1\n", "4:1: ", "the end of the input after"},
    Bad{"ball", R"({"n": 2, "m": 2, "x": 0, "queries": []})", "1:39: ", "(y)"},
};

TEST(BadInput, IsRefusedWithItsPositionAndCause) {
  for (const Bad& bad : bad_inputs) {
    EXPECT_THAT(error_of([&] { solve(bad.problem, bad.input); }),
                testing::AllOf(testing::StartsWith(bad.position), testing::HasSubstr(bad.cause)))
        << bad.input;
  }
}

TEST(BadInput, CannotDriveTheTerminal) {
  EXPECT_THAT(error_of([] { solve("robots", "1 1\n\x1b[2J"); }), testing::HasSubstr("\"\\x1b\""));
}

TEST(Validate, WantsTheExactLayoutAndTheJudgesLimits) {
  const auto error = [](const char* name, std::string_view input) {
    return error_of([&] { find_problem(name)->validate(input); });
  };
  EXPECT_EQ(error("robots", "1 2\nI.\n5\n"), "");
  EXPECT_THAT(error("robots", "1 2\r\nI.\r\n5\r\n"),
              testing::ContainsRegex("^1:4: .*carriage return"));
  EXPECT_THAT(error("robots", "1 2\nI. \n5\n"), testing::StartsWith("2:3: "));
  EXPECT_THAT(error("robots", "1 2\nI.\n" + std::string(101, '5') + "\n"),
              testing::StartsWith("3:101: "));
  EXPECT_THAT(error("maze", "2 1 1\n0 0\n0 0\n1 1\n2 2\n"), testing::HasSubstr("from 4 to 10"));
  EXPECT_THAT(error("ball", "2, 2, 0, 0, []"), testing::HasSubstr("a query"));
}

}  // namespace
}  // namespace gridstep::test
