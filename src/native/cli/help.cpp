#include "native/cli/command.hpp"

#include "native/cli/messages.hpp"
#include "problems/catalog.hpp"

namespace gridstep::cli {
namespace {

using Rows = std::vector<std::vector<Message>>;

std::string section(const Phrase& title, const Rows& rows, const TextStyle& style) {
  return "\n" + style.paint(Ink::bold, title) + "\n" + style.table(rows, "  ");
}

std::string problems_section(const TextStyle& style) {
  Rows rows;
  for (const Problem* problem : catalog())
    rows.push_back({problem->name, problem->statement.title});
  return section(say::problems_label, rows, style);
}

std::string examples_section(const std::vector<std::string_view>& examples,
                             const TextStyle& style) {
  std::string text = "\n" + style.paint(Ink::bold, say::examples_label) + "\n";
  for (const std::string_view example : examples) text += indented(example, "  ");
  return text;
}

}  // namespace

std::string usage_line(const Command& command) {
  return "gridstep " + std::string(command.name) + " " + std::string(command.operands);
}

std::string overview_help(std::span<const Command> commands, const TextStyle& style) {
  Rows rows;
  std::vector<std::string_view> examples;
  for (const Command& command : commands) {
    rows.push_back({command.name, command.summary});
    examples.push_back(command.examples.front());
  }
  return style.paragraph(say::about) +
         section(say::usage_label,
                 {{"gridstep COMMAND [--help] [--lang en|ko] ..."}, {"gridstep --version"}},
                 style) +
         section(say::commands_label, rows, style) + problems_section(style) +
         examples_section(examples, style) + "\n" + style.paragraph(say::exit_statuses);
}

std::string command_help(const Command& command, const TextStyle& style) {
  Rows options;
  for (const Option& option : command.options) {
    options.push_back({std::string(option.flag) + " " + std::string(option.value), option.help});
  }
  return style.paragraph(command.summary) +
         section(say::usage_label, {{usage_line(command)}}, style) +
         (command.operands.starts_with("PROBLEM") ? problems_section(style) : "") +
         section(say::options_label, options, style) + examples_section(command.examples, style);
}

}  // namespace gridstep::cli
