// docs/mistakes.md is made from the catalog. With GRIDSTEP_UPDATE_DOCS=1, this test rewrites it.
#include <fmt/format.h>

#include "core/unicode.hpp"
#include "probe_table/probe_table.hpp"
#include "render/text_style.hpp"
#include "support/helpers.hpp"
#include "system/terminal.hpp"

namespace gridstep::test {
namespace {

CasePtr smallest_input(const Signs& signs, std::size_t sign,
                       const std::vector<std::uint32_t>& seeds) {
  CasePtr smallest;
  for (const std::uint32_t seed : seeds) {
    const CasePtr start = signs.probe(seed);
    CasePtr best = start;
    start->shrink({[&](const CasePtr& input) {
      if (signs[sign].is_set_off_by(*input, input->answer())) best = input;
      return best == input;
    }});
    if (!smallest || best->weight() < smallest->weight()) smallest = best;
  }
  return smallest;
}

std::string entry_for(const Signs& signs, std::size_t sign, const Case& input) {
  const Mistake& mistake = signs.mistake(sign);
  std::string columns = side_by_side("Input\n" + input.text(), "Right\n" + input.answer());
  if (signs[sign].output) columns = side_by_side(columns, "Wrong\n" + signs[sign].output(input));
  const Message rule = mistake.rule > 0 ? fmt::format("Rule {}. ", mistake.rule) : "A hint. ";
  return fmt::format("\n### {}\n\n{}\n```text\n{}```\n", mistake.id,
                     TextStyle().paragraph(rule + mistake.explanation), columns);
}

TEST(Manual, ListsEveryMistakeWithItsSmallestInput) {
  const Path path = GRIDSTEP_ROOT "/docs/mistakes.md";
  const std::string stored = read_file(path);
  std::string made = stored.substr(0, stored.find("\n## "));
  for (const Problem* problem : catalog()) {
    made += fmt::format("\n## {}\n", problem->name());
    const Signs signs(*problem);
    const ProbeSeeds probes = stored_probes(*problem);
    for (std::size_t sign = 0; sign < signs.size(); ++sign) {
      if (sign == 0 || !signs.are_akin(sign, sign - 1))
        made += entry_for(signs, sign, *smallest_input(signs, sign, probes[sign]));
    }
  }
  if (environment("GRIDSTEP_UPDATE_DOCS") == "1") write_file(path, made);
  EXPECT_EQ(read_file(path), made);
}

}  // namespace
}  // namespace gridstep::test
