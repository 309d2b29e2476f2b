// The evidence here is written out, so no solution runs.
#include "conclusion/conclusion.hpp"

#include "support/helpers.hpp"

namespace gridstep::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using Reason = SuspectLine::Reason;

/// A solution of maze that prints `output` on the sample.
Evidence failing_with(const std::string& output, Verdict verdict = Verdict::wrong_answer) {
  const Problem& maze = *find_problem("maze");
  const CasePtr input = sample_case(maze, maze.samples.front());
  Evidence evidence{.problem = &maze, .seconds_allowed = 1};
  evidence.search.verdict = verdict;
  const Trial trial{input, input->answer(), {{.verdict = verdict}, output, ""}};
  evidence.search.counterexample = Counterexample{.shrunk = {trial}, .first_wrong_turn = 1};
  return evidence;
}

Trial failure_of(const Evidence& evidence) {
  return evidence.search.counterexample.value_or(Counterexample()).shrunk.trial;
}

void add_name(Evidence& evidence, std::string_view id, int rule, Tally tally) {
  evidence.search.diagnoses.mistakes.push_back(
      {id, rule, "It does this. Look at that.", tally, failure_of(evidence)});
}

void add_line(Evidence& evidence, Reason reason, int line) {
  evidence.lines.push_back({reason, line, "code", "Why."});
}

std::vector<int> lines_of(const Conclusion& conclusion) {
  std::vector<int> lines(conclusion.lines.size());
  std::ranges::transform(conclusion.lines, lines.begin(), &SuspectLine::line);
  return lines;
}

std::vector<std::string_view> hints_of(const Conclusion& conclusion) {
  std::vector<std::string_view> ids(conclusion.hints.size());
  std::ranges::transform(conclusion.hints, ids.begin(), &Hint::id);
  return ids;
}

std::string notes_of(const Conclusion& conclusion) {
  return join(conclusion.notes, " ").in(Lang::en);
}

TEST(Conclude, APassHasItsGroundsAndNoBlame) {
  Evidence evidence{.problem = find_problem("maze")};
  evidence.search.cases = 7;
  const Conclusion said = conclude(evidence);
  EXPECT_THAT(said.grounds.in(Lang::en), HasSubstr("all 7 inputs"));
  EXPECT_FALSE(said.rule || said.counterexample || said.moment);
  EXPECT_THAT(hints_of(said), IsEmpty());
}

TEST(Conclude, ANameIsCertainOnlyIfEveryOutputIsTheMistakes) {
  for (const auto& [reproduced, opening] :
       {std::pair(10, "Rule 4."), std::pair(9, "Probably rule 4.")}) {
    Evidence evidence = failing_with("0\n1 1\n");
    add_name(evidence, "some-mistake", 4, {10, 10, reproduced});
    const Conclusion said = conclude(evidence);
    EXPECT_EQ(said.rule, 4);
    EXPECT_THAT(said.mistakes.at(0).text.in(Lang::en), testing::StartsWith(opening));
    EXPECT_EQ(said.summary.in(Lang::en), "Rule 4: It does this.");
  }
}

TEST(Conclude, AFailureByChanceGetsNoRuleAndNoReplay) {
  Evidence evidence = failing_with("0\n1 1\n");
  evidence.search.contrast = Contrast{.rule = 5};
  EXPECT_EQ(conclude(evidence).rule, 5);
  EXPECT_TRUE(conclude(evidence).moment);
  evidence.search.chance = Chance::fails_sometimes;
  const Conclusion said = conclude(evidence);
  EXPECT_FALSE(said.rule || said.moment);
  EXPECT_THAT(notes_of(said), HasSubstr("Its output varies"));
}

TEST(Conclude, TheSurestLineComesFirstAndEachComesOnce) {
  Evidence evidence = failing_with("", Verdict::runtime_error);
  add_line(evidence, Reason::crashes, 30);
  add_line(evidence, Reason::mends_all, 20);
  add_line(evidence, Reason::crashes, 20);
  EXPECT_THAT(lines_of(conclude(evidence)), ElementsAre(20, 30));
}

TEST(Conclude, ItSaysThatNothingFitsOnlyWhereThereIsNoLead) {
  Evidence evidence = failing_with("0\n1 1\n");
  EXPECT_THAT(notes_of(conclude(evidence)), HasSubstr("none of the known mistakes"));
  add_line(evidence, Reason::mends_all, 20);
  EXPECT_THAT(notes_of(conclude(evidence)), testing::Not(HasSubstr("none of the known")));
}

TEST(Conclude, TheOutputItselfGivesHints) {
  const std::string answer = failure_of(failing_with("")).expected;
  EXPECT_THAT(hints_of(conclude(failing_with(""))), ElementsAre("no-output"));
  EXPECT_THAT(hints_of(conclude(failing_with("turn 1\n" + answer))), ElementsAre("debug-print"));
  EXPECT_THAT(hints_of(conclude(failing_with("0\n1 1\n"))), IsEmpty());
}

TEST(Conclude, ARefusalGivesTheFirstErrorAndTheHabitBehindIt) {
  Evidence evidence{.problem = find_problem("maze"),
                    .compiler_text = "In file a.cpp\na.cpp:1: error: no conio.h\nmore",
                    .habits = {{Habit::Kind::windows_header, "conio.h"}}};
  evidence.search.verdict = Verdict::compile_error;
  const Conclusion said = conclude(evidence);
  EXPECT_THAT(said.summary.in(Lang::en), testing::StartsWith("a.cpp:1: error: no conio.h."));
  EXPECT_THAT(hints_of(said), Contains("windows-only"));
}

}  // namespace
}  // namespace gridstep::test
