// The problem of docs/adding-a-problem.md. It is in no catalog, and has no stored probes.
#include "embedded/examples.hpp"
#include "engine/model/json.hpp"
#include "support/helpers.hpp"
#include "view/page/viewer.hpp"
#include "view/picture/sheets.hpp"
#include "view/picture/svg.hpp"
#include "view/report/writers.hpp"

namespace gridstep::test {
namespace {

const Problem& snail_problem() {
  static const auto problems = embedded::make_examples();
  return *problems.front();
}

TEST(Example, IsInTheManualAsItIsCompiled) {
  const std::string manual = read_file(GRIDSTEP_ROOT "/docs/adding-a-problem.md");
  for (const char* name : {"rules.hpp", "scene.cpp", "mistakes.cpp", "problem.cpp", "words.hpp"})
    EXPECT_THAT(manual, testing::HasSubstr(read_file(Path(GRIDSTEP_ROOT "/tests/snail") / name)));
}

TEST(Example, IsSolvedToldAndDrawn) {
  const Problem& problem = snail_problem();
  EXPECT_EQ(solved(problem, text_source(problem.samples[0])),
            read_file(GRIDSTEP_ROOT "/tests/snail/sample-1.out"));
  EXPECT_THAT(narration(problem, problem.samples[0]),
              testing::HasSubstr(
                  "It steps to (1, 2): of those with the most leaves, it has the smallest row."));
  const Replay replay{&problem, traced(problem, problem.samples[0])};
  EXPECT_EQ(replay.frames[1].scene.sprites.back().from, (Cell{1, 1}));
  EXPECT_THAT(replay_page(replay, {}), testing::HasSubstr("Day 2"));
  Symbols symbols;
  EXPECT_THAT(svg_file(symbols, storyboard(symbols, replay, Lang::en, {}), {}, {}),
              testing::HasSubstr("Day 2"));
}

TEST(Example, IsCheckedShrunkDiagnosedAndReported) {
  const Problem& problem = snail_problem();
  const Form wrong = problem.mistakes()[1].forms[0];
  const auto solution = [&](const Case& input, const Attempt& /*attempt*/) {
    return Outcome{{}, wrong.output(input)};
  };
  const Evidence evidence{.problem = &problem,
                          .search = search(problem, probes_of(problem), default_plan(problem),
                                           one_by_one(solution), {{1, false}})};
  const Report report{
      .problem = &problem, .solution = "snail.py", .conclusion = conclude(evidence)};
  const Json json = Json::parse(report_json_line(report, Lang::en));
  EXPECT_THAT(json["counterexample"]["input"].get<std::string>(), testing::StartsWith("2 3\n"));
  EXPECT_EQ(json["diagnoses"][0]["id"], "leaves-stay");
  EXPECT_THAT(report_text(report, {Lang::ko}), testing::HasSubstr("S = 달팽이"));
  EXPECT_THAT(report_page({&report, 1}, {}), testing::HasSubstr("eats the same leaves again"));
}

}  // namespace
}  // namespace gridstep::test
