// A problem's statement, in LaTeX, in Markdown and as plain text.
#include <fmt/format.h>

#include "core/unicode.hpp"
#include "view/package/messages.hpp"
#include "view/package/package.hpp"
#include "view/text/messages.hpp"
#include "view/text/text_style.hpp"

namespace gridstep {
namespace {

/// A user's text must stay text in each.
struct Markup {
  std::string (*escaped)(std::string_view);
  std::string_view heading;  ///< These have {} for their text.
  std::string_view numbered_list;
  std::string_view numbered_item;
  std::string_view code_line;
};

std::string latex_text(std::string_view text) {
  static const std::map<char, std::string_view> commands{{'\\', "\\textbackslash{}"},
                                                         {'^', "\\textasciicircum{}"},
                                                         {'~', "\\textasciitilde{}"},
                                                         {'<', "\\textless{}"},
                                                         {'>', "\\textgreater{}"},
                                                         {'|', "\\textbar{}"},
                                                         {'[', "{[}"}};
  std::string safe;
  for (const char letter : text) {
    if (std::string_view("{}$&#_%").find(letter) != std::string_view::npos) safe += '\\';
    safe += commands.contains(letter) ? commands.at(letter) : std::string_view(&letter, 1);
  }
  return safe;
}

std::string markdown_text(std::string_view text) {
  static const std::map<char, std::string_view> entities{
      {'<', "&lt;"}, {'&', "&amp;"}, {'~', "&#126;"}, {'$', "&#36;"}};
  std::string safe;
  for (const char letter : text) {
    if (std::string_view("\\`*_[]#|").find(letter) != std::string_view::npos) safe += '\\';
    safe += entities.contains(letter) ? entities.at(letter) : std::string_view(&letter, 1);
  }
  return safe;
}

constexpr Markup latex{latex_text, "\\section*{{{}}}\n",
                       "\\begin{{enumerate}}\n{}\\end{{enumerate}}\n\n", "\\item {}\n",
                       "\\noindent\\texttt{{{}}}\n\n"};
constexpr Markup markdown{markdown_text, "## {}\n\n", "{}\n", "1. {}\n", "{}  \n"};
constexpr Markup plain{[](std::string_view text) { return std::string(text); }, "{}\n\n", "{}\n",
                       "- {}\n", "  {}\n"};

std::string marked(std::string_view pattern, const std::string& text) {
  return fmt::format(fmt::runtime(pattern), text);
}

std::string format_lines(const Problem& problem, const Markup& markup) {
  std::string text;
  for (std::string_view line : split_lines(problem.format)) {
    line = without_leading_spaces(line.substr(0, line.find(" # ")));
    line = line.substr(0, line.find_last_not_of(" \r") + 1);
    if (!line.empty() && line[0] != '#' && !line.starts_with("turns "))
      text += marked(markup.code_line, markup.escaped(printable_line(line)));
  }
  return text + "\n";
}

std::string body_of(const Problem& problem, const Markup& markup, Lang lang) {
  const auto paragraph = [&](const Message& text) {
    return markup.escaped(text.in(lang)) + "\n\n";
  };
  const auto heading = [&](const Message& text) {
    return marked(markup.heading, markup.escaped(text.in(lang)));
  };
  const Statement& statement = problem.statement;
  std::string text =
      paragraph(statement.setting.in(lang).empty() ? say::no_statement : statement.setting);
  if (!problem.has_rules())
    return problem.format.empty()
               ? text
               : text + heading(say::input_label) + format_lines(problem, markup);
  std::string rules;
  for (const Phrase& rule : statement.rules)
    rules += marked(markup.numbered_item, markup.escaped(rule.in(lang)));
  text += marked(markup.numbered_list, rules) + heading(say::input_label) +
          paragraph(statement.input_format);
  if (problem.signature) text += paragraph(say::read_the_plain_form(problem.signature->integers));
  for (const Limit& limit : problem.limits()) {
    if (!limit.judge.empty()) text += paragraph(limit.what + ": " + limit.judge);
  }
  return text + heading(say::output_label) + paragraph(statement.output_format);
}

std::string limits_and_samples(const Problem& problem, const Markup& markup, Lang lang) {
  std::string text =
      marked(markup.heading, std::string(say::limits_label.in(lang))) +
      say::judge_limits(fmt::format("{:g}", judge_seconds(problem)), judge_megabytes(problem))
          .in(lang) +
      "\n";
  int number = 0;
  for (const std::string_view sample : problem.samples) {
    const CasePtr input = sample_case(problem, sample);
    const auto block = [](const std::string& lines) {
      return indented(printable(lines), "    ") + "\n";
    };
    text += "\n" + marked(markup.heading, say::sample_label(++number).in(lang)) +
            block(input->program_input()) + std::string(say::answer_label.in(lang)) + "\n\n" +
            block(input->answer());
  }
  return text;
}

}  // namespace

std::string latex_statement(const Problem& problem, Lang lang) {
  const std::string text = "\\problemname{" + latex_text(problem.statement.title.in(lang)) +
                           "}\n\n" + body_of(problem, latex, lang);
  // The usual fonts have no Hangul.
  constexpr std::string_view korean_font =
      "\\ifplastex\\else\\IfFontExistsTF{UnBatang}{\\setmainfont{UnBatang}\\setsansfont{UnDotum}}{}"
      "\\fi\n";
  return "%% plainproblemname: " + std::string(problem.statement.title.in(lang)) + "\n" +
         std::string(has_hangul(text) ? korean_font : "") + text;
}

std::string plain_statement(const Problem& problem, Lang lang) {
  return std::string(problem.statement.title.in(lang)) + "\n\n" + body_of(problem, plain, lang) +
         limits_and_samples(problem, plain, lang);
}

std::string markdown_statement(const Problem& problem, Lang lang) {
  return "# " + markdown_text(problem.statement.title.in(lang)) + "\n\n" +
         body_of(problem, markdown, lang) + limits_and_samples(problem, markdown, lang);
}

}  // namespace gridstep
