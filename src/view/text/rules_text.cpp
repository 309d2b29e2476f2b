#include "view/text/writers.hpp"

#include "view/text/messages.hpp"

namespace gridstep {

std::string rules_text(const Problem& problem, const TextStyle& style) {
  const Statement& statement = problem.statement;
  const auto heading = [&style](const Message& title) {
    return "\n" + style.paint(Ink::bold, title) + "\n";
  };
  std::string text = style.paint(Ink::bold, statement.title) + "\n" +
                     style.paragraph(statement.source, "", Ink::faint) + "\n" +
                     style.paragraph(statement.setting) + "\n";
  for (std::size_t index = 0; index < statement.rules.size(); ++index) {
    text += style.paragraph(statement.rules[index], "  " + std::to_string(index + 1) + ". ");
  }
  text += heading(say::input_label) + style.paragraph(statement.input_format, "  ");
  text += heading(say::output_label) + style.paragraph(statement.output_format, "  ");

  std::vector<std::vector<Message>> limits;
  for (const Limit& limit : problem.limits())
    limits.push_back({limit.what, limit.judge, limit.engine});
  if (!limits[0][2].empty())
    limits.insert(limits.begin(), {"", say::judge_label, say::engine_label});
  text += heading(say::limits_label) + style.table(limits, "  ");

  const std::string_view sample = problem.samples.front();
  Scanner scanner(text_source(sample));
  return text + heading(say::sample_label(1)) + indented(sample, "  ") +
         heading(say::answer_label) + indented(problem.solve(scanner, {})->text(), "  ");
}

}  // namespace gridstep
