#include "core/unicode.hpp"
#include "support/helpers.hpp"

namespace gridstep::test {
namespace {

// A Phrase that fails is_translation does not compile.
TEST(Translation, MustBeKoreanAndKeepTheArguments) {
  EXPECT_TRUE(is_translation("{0} of {1}", "{1} 중 {0}"));
  EXPECT_FALSE(is_translation("exit", ""));
  EXPECT_FALSE(is_translation("exit", "exit"));
  EXPECT_FALSE(is_translation("{0} of {1}", "{1} 중"));
}

TEST(Translation, KoreanStandsOnlyInTheCatalogues) {
  for (const auto& entry : std::filesystem::recursive_directory_iterator(GRIDSTEP_ROOT "/src")) {
    if (entry.path().extension() != ".cpp") continue;
    const std::string source = read_file(entry.path());
    for (const std::string_view line : split_lines(source)) {
      EXPECT_FALSE(has_hangul(line.substr(0, line.find("//")))) << entry.path() << line;
    }
  }
}

TEST(Message, FillsArgumentsAndPluralsAndLeavesTheirBracesAlone) {
  constexpr Phrase steps{"{1}: {0} {0|step|steps}", "{1}: {0}칸"};
  EXPECT_EQ(steps(1, "{0}").in(Lang::en), "{0}: 1 step");
  EXPECT_EQ(steps(2, steps(3, "a")).in(Lang::ko), "a: 3칸: 2칸");
  EXPECT_EQ(steps(2, "a").in(Lang::en), "a: 2 steps");
}

TEST(Text, IsMeasuredInColumnsAndMadeSafeToShow) {
  EXPECT_EQ(display_width("출구 E"), 6U);
  EXPECT_EQ(display_width("e\u0301😀"), 3U);
  EXPECT_EQ(composed("\u1100\u1161.py"), "가.py");
  EXPECT_EQ(shortened("가나다라", 5), "가나…");
  EXPECT_EQ(printable("a\x1b\xFF\u200B\n"), "a\\x1b\\xff\\u200b\n");
  EXPECT_THAT(wrapped("go to (1, 2) now", 9), testing::ElementsAre("go to", "(1, 2)", "now"));
}

}  // namespace
}  // namespace gridstep::test
