// A format with every kind of line, and what the kit makes of it.
#include "kit/kit.hpp"
#include "support/helpers.hpp"

namespace gridstep::test {
namespace {

const Format& every_kind() {
  static const Format format(R"(
    N 2..9, P 1..min(5,N*N-2), Q 1..9  # A comment.
    field: grid N N of -1..3
    boss cell 0..N-1 0..N-1 empty apart
    people: P lines of id, cell 0..N-1 0..N-1 distinct, age 1..N
    orders: Q items of who in people
    word: 1..5 letters of "ab"
    turns orders
  )");
  return format;
}

const InputRules& every_kind_rules() {
  static const Labels labels{{"people", {"person {0}", "{0}번 사람"}}};
  static const InputRules rules{every_kind(), labels, nullptr};
  return rules;
}

Record read_record(std::string_view text) {
  Scanner scanner(text_source(text));
  return every_kind_rules().read(scanner);
}

constexpr std::string_view clean_text = "2 2 3\n0 -1\n3 0\n0 0\n2 1 1 2\n1 0 1 1\n2 1 2\nab\n";

TEST(Format, GivesTheValuesAndTheTextBack) {
  const Record input = read_record(
      "Title\r\n2  2 3\r\n\r\n0\t-1\r\n3 0\r\n0 0\r\n2 1 1 2\r\n1 0 1 1\r\n2 1 2\r\nA b");
  EXPECT_EQ(input.text(), clean_text);
  EXPECT_EQ((input.grid("field")[{0, 1}]), -1);
  EXPECT_EQ(input.entries("people")[0]["age"], 2);
  EXPECT_THAT(input.cells("people"), testing::ElementsAre(Cell{1, 1}, Cell{0, 1}));
  EXPECT_EQ(input.turns(), 3);
  EXPECT_THROW(input["age"], std::invalid_argument);
}

TEST(Format, ABadInputGetsItsPositionAndCause) {
  const auto error = [](std::string_view old, std::string_view now) {
    std::string text(clean_text);
    return error_of([&] { read_record(text.replace(text.find(old), old.size(), now)); });
  };
  EXPECT_EQ(error("2 2 3", "2 3 3"), R"(1:3: expected P (a whole number from 1 to 2), found "3")");
  EXPECT_THAT(error("-1", "-2"), testing::StartsWith("2:3: expected cell 2 of 2 in row 1"));
  EXPECT_THAT(error("3 0", "3 0 0"), testing::StartsWith("3:5: expected the end of the line"));
  EXPECT_THAT(error("\n0 0", "\n1 0"), testing::StartsWith("4:1: expected boss on an empty cell"));
  EXPECT_THAT(error("1 0 1 1", "1 0 0 1"),
              testing::StartsWith("6:1: expected boss and person 2 on different"));
  EXPECT_THAT(error("1 0 1 1", "1 1 1 1"),
              testing::StartsWith("6:1: expected person 1 and person 2"));
  EXPECT_THAT(error("1 0 1 1", "2 0 1 1"), testing::StartsWith("6:1: expected each number once"));
  EXPECT_THAT(error("1 0 1 1", "1 0 1 3"), testing::StartsWith("6:7: expected age of person 2"));
  EXPECT_THAT(error("2 1 2\n", "2 3 2\n"), testing::StartsWith("7:3: "));
  EXPECT_THAT(error("ab", "abc"), testing::StartsWith("8:3: "));
  EXPECT_THAT(error("ab", "ababab"), testing::StartsWith("8:6: expected at most 5"));
}

TEST(Format, ABadFormatGetsItsLineAndCause) {
  for (const auto& [text, cause] :
       std::map<std::string, std::string>{{"N 1..M", "an earlier one"},
                                          {"N 1..5, N 1..5", "not taken"},
                                          {"N 5", "a range"},
                                          {"N 1..", "an earlier one"},
                                          {"N 1..5 K 1..5", "a comma"},
                                          {"a: 3 rows of 1..5", "grid, lines"},
                                          {"a: 3 lines 1..5", "of"},
                                          {"turns K", "an earlier list"},
                                          {"a cell 1..3 1..3 empty", "a grid in"},
                                          {"a: grid 2 2 of cell 1..2 1..2", "one range"}}) {
    EXPECT_THAT([&] { Format{"\n" + text}; },
                testing::ThrowsMessage<ParseError>(
                    testing::AllOf(testing::StartsWith("2:"), testing::HasSubstr(cause))))
        << text;
  }
}

TEST(Record, AnEntryTakesWithItThoseThatReferToIt) {
  Record input = read_record(clean_text);
  input.erase_entries(input.section_of("people"), 0, 1);
  EXPECT_EQ(input.text(), "2 1 2\n0 -1\n3 0\n0 0\n1 0 1 1\n1 1\nab\n");
}

RC_GTEST_PROP(Record, WhatIsAllowedIsWhatCanBeRead, ()) {
  Random random = any_random();
  Record input = random_input(every_kind(), random, static_cast<Size>(any_between(0, 3)));
  RC_ASSERT(every_kind_rules().allow(input));
  for (int nudges = any_between(0, 3); nudges > 0; --nudges) nudge(input, random);
  const bool is_read =
      error_of([&] { RC_ASSERT(read_record(input.text()).text() == input.text()); }).empty();
  RC_ASSERT(is_read == every_kind_rules().allow(input));
}

TEST(Grid, TheShortestPathPrefersEarlierDirections) {
  const Rect board = whole_grid(2, 3);
  const auto path = [&](const std::vector<Cell>& directions) {
    return Ways::over(board, {0, 0}, directions, [](Cell) { return true; }).path_to({1, 2});
  };
  EXPECT_THAT(path({toward::right, toward::down}),
              testing::ElementsAre(Cell{0, 1}, Cell{0, 2}, Cell{1, 2}));
  EXPECT_THAT(path({toward::down, toward::right}),
              testing::ElementsAre(Cell{1, 0}, Cell{1, 1}, Cell{1, 2}));
  EXPECT_THAT(path({toward::right}), testing::IsEmpty());
  EXPECT_EQ(wrapped_around({-1, 3}, board), (Cell{1, 0}));
}

}  // namespace
}  // namespace gridstep::test
