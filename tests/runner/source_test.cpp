#include "native/runner/source.hpp"

#include "native/runner/user_command.hpp"
#include "native/solutions/again.hpp"
#include "support/helpers.hpp"

namespace gridstep::test {
namespace {

TEST(Source, ThePublicClassIsFoundOutsideCommentsAndBodies) {
  EXPECT_EQ(public_class(tokens_of(
                "// public class A\nclass B { public class C {} }\npublic final class 미로 {}",
                Dialect::java)),
            "미로");
  EXPECT_EQ(
      public_class(tokens_of(R"(class Main { String s = "} public class X"; })", Dialect::java)),
      std::nullopt);
}

TEST(Source, AFunctionIsToldFromAProgramThatHasOneOfThatName) {
  const auto is_function = [](std::string_view source) {
    return defines_function(tokens_of(source, Dialect::python), {"solution", 4, 2});
  };
  EXPECT_TRUE(is_function("def solution(a, b, c, d,\n e):"));
  EXPECT_TRUE(is_function("const solution = function (n, m, x, y, q) {}"));
  EXPECT_FALSE(is_function("def solution():\n  pass  # solution(n, m, x, y, q)"));
}

TEST(Source, OnlyALiveOpenOfANamedFileCounts) {
  const auto line = [](std::string_view source) {
    return line_that_opens_a_file(source, Dialect::cpp, FileName::other);
  };
  EXPECT_EQ(line("// freopen(\"a\")\nfreopen(\"in.txt\", \"r\", stdin);"), 2);
  EXPECT_EQ(line("open(0, 'r')\nreadFileSync('/dev/stdin')"), std::nullopt);
  EXPECT_EQ(line("readFileSync(file).split('x')"), std::nullopt);
}

TEST(Command, IsSplitAndQuotedAsAShellWouldButNeverExpanded) {
  const Words words{"my prog", "it's", "$(x)", "*", "", "a\"b"};
  EXPECT_EQ(split_command(R"( 'my prog' it\'s $(x) * "" "a\"b")"), words);
  EXPECT_EQ(split_command(shell_line(words)), words);
  EXPECT_EQ(shell_line({"a\x1b'"}), R"($'a\x1b\'')");
  EXPECT_THROW(split_command("ruby 'x"), Failure);
}

}  // namespace
}  // namespace gridstep::test
