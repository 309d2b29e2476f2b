#include "engine/lines/edit.hpp"
#include "native/system/files.hpp"
#include "support/helpers.hpp"

namespace gridstep::test {
namespace {

/// The lines that each edit gives, joined.
std::vector<std::string> edited_lines(std::string_view source, Dialect dialect) {
  const Listing listing(syntax_of(source, dialect).value_or(Syntax()));
  std::vector<std::string> all;
  for (const Edit& edit : edits_of(listing)) {
    std::string& text = all.emplace_back();
    for (const ChangedLine& line : changed_lines(listing.syntax, edit))
      text += std::to_string(line.line) + ":" + line.text + "|";
  }
  return all;
}

TEST(Edits, ReadAsAPersonWouldTypeThem) {
  const std::string_view source =
      "n = 3; g = [[0] * n] * n  # rows\r\n"
      "for i in range(n):\r\n"
      "  for j in range(n):\r\n"
      "    if g[i][j] < 1: r = c; c = n - r\r\n";
  EXPECT_THAT(edited_lines(source, Dialect::python),
              testing::IsSupersetOf({"1:n = 3; g = [[0] * n for _ in range(n)]  # rows|",
                                     "2:for i in range(n + 1):|3:  for j in range(n + 1):|",
                                     "4:    if g[j][i] < 1: r = c; c = n - r|",
                                     "4:    if g[i][j] <= 1: r = c; c = n - r|",
                                     "4:    if g[i][j] < 1: r, c = c, n - r|"}));
}

TEST(Edits, LeaveCommentsStringsAndTemplatesAlone) {
  const std::string_view source =
      "void f(int a) {\n"
      "  vector<int> v; // a < 1\n"
      "  puts(\"a < 1\");\n"
      "  if (a < 1) return;\n"
      "}\n";
  const std::vector<std::string> lines = edited_lines(source, Dialect::cpp);
  EXPECT_THAT(lines, testing::Contains("4:  if (a <= 1) return;|"));
  EXPECT_THAT(lines, testing::Each(testing::Not(testing::ContainsRegex("[23]:[^|]*<="))));
}

TEST(Syntax, AnySpoiledSourceIsReadOrRefusedAndItsEditsStayInsideIt) {
  for (const auto& [file, dialect] :
       {std::pair("right.py", Dialect::python), std::pair("right.cpp", Dialect::cpp),
        std::pair("Right.java", Dialect::java)}) {
    const std::string whole = read_file(Path(GRIDSTEP_ROOT) / "examples/maze" / file);
    Random random(1);
    for (int round = 0; round < 30; ++round) {
      std::string source = whole;
      source.erase(random.between(0, static_cast<int>(source.size()) - 1), random.between(1, 12));
      std::optional<Syntax> syntax = syntax_of(source, dialect);
      if (!syntax) continue;
      const Listing listing(std::move(*syntax));
      for (const Edit& edit : edits_of(listing)) {
        for (const ChangedLine& line : changed_lines(listing.syntax, edit))
          ASSERT_LE(line.line, std::ranges::count(source, '\n') + 1) << source;
      }
    }
  }
}

TEST(Syntax, DeepNestingIsRefused) {
  EXPECT_FALSE(
      syntax_of("x = " + std::string(5000, '(') + std::string(5000, ')'), Dialect::python));
}

}  // namespace
}  // namespace gridstep::test
