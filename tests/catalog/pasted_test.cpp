// Input as people bring it gives the clean result.
#include "core/unicode.hpp"
#include "gridstep/gridstep.hpp"
#include "support/helpers.hpp"

namespace gridstep::test {
namespace {

using Pasted = EveryProblem;
INSTANTIATE_TEST_SUITE_P(Catalog, Pasted, every_problem(), problem_name);

std::string replaced(std::string_view text, char old, std::string_view with) {
  std::string result;
  for (const char& c : text) result += c == old ? with : std::string_view(&c, 1);
  return result;
}

std::string as_utf16(std::string_view text, bool big_endian) {
  std::string wide;
  while (!text.empty()) {
    const Character next = first_character(text);
    wide += static_cast<char>(big_endian ? next.code >> 8 : next.code);
    wide += static_cast<char>(big_endian ? next.code : next.code >> 8);
    text.remove_prefix(next.bytes);
  }
  return wide;
}

std::vector<std::string> pasted_forms(const std::string& clean) {
  std::vector<std::string> forms{clean.substr(0, clean.size() - 1), "```\n" + clean + "```",
                                 "예제 입력 1\n\n```text\n" + clean + "```\n\n",
                                 "~~~\n" + clean + "~~~\n"};
  for (const char* end :
       {"\r\n", "\r", "\r\r\n", "\n\n", " \n", "\t\n  ", "\u2028", "\u00A0\n\u200B"}) {
    forms.push_back(replaced(clean, '\n', end));
  }
  for (const char* space : {"\t", "   ", "\u00A0", "\u3000", "\u200B ", "\u2009", "\xA0"}) {
    forms.push_back(replaced(clean, ' ', space));
  }
  for (const char* above : {"\uFEFF", "\n\n  ", "Sample Input 1\n", "예제 입력 1 복사\r\n",
                            "Input:\n", "입력 2\n", "\xBF\xB9\xC1\xA6 \xC0\xD4\xB7\xC2 1\n",
                            "8972번: 미친 아두이노\n", "# Case 3\n", "[예제 1]\n"}) {
    forms.push_back(above + clean);
  }
  for (const bool big_endian : {false, true}) {
    forms.push_back(as_utf16("\uFEFF예제 입력 1\r\n" + replaced(clean, '\n', "\r\n"), big_endian));
  }
  return forms;
}

TEST_P(Pasted, AnEncodingThatWouldTakeAGuessIsNamed) {
  for (const bool big_endian : {false, true}) {
    const std::string unmarked = as_utf16(cases().front().input, big_endian);
    EXPECT_THAT(error_of([&] { solve(problem().name, unmarked); }),
                testing::HasSubstr("Save it as UTF-8"));
  }
}

TEST(StoredPastes, GiveTheirAnswers) {
  const std::vector<Example> pastes = examples("tests/data/pasted");
  ASSERT_FALSE(pastes.empty());
  for (const auto& [name, input, answer] : pastes)
    EXPECT_EQ(solve(split(name, '-').front(), input), answer) << name;
}

TEST_P(Pasted, EveryFormGivesTheCleanAnswerHoweverTheBytesArrive) {
  for (const Example& example : cases()) {
    for (const std::string& form : pasted_forms(example.input)) {
      SCOPED_TRACE(printable(form));
      EXPECT_EQ(solve(problem().name, form), example.answer);
      Scanner scanner(text_source(form));
      EXPECT_EQ(problem().read_case(scanner)->answer(), example.answer);
      const Source whole = text_source(form);
      EXPECT_EQ(solved(problem(), [&](std::span<char> buffer) { return whole(buffer.first(1)); }),
                example.answer);
    }
  }
}

}  // namespace
}  // namespace gridstep::test
