// The only file that includes CLI11, which is slow to compile.
#include "cli/arguments.hpp"

#include <CLI/CLI.hpp>

#include "cli/messages.hpp"
#include "core/unicode.hpp"

namespace gridstep::cli {

void read_arguments(std::vector<std::string> words, std::span<const Option> options,
                    Request& request) {
  CLI::App parser;
  parser.set_help_flag();
  parser.allow_extras();
  std::vector<CLI::Option*> parsed;
  for (const Option& option : options) {
    const std::string flag(option.flag);
    parsed.push_back(option.value.empty() ? parser.add_flag(flag)->disable_flag_override()
                                          : parser.add_option(flag)->take_last());
  }
  std::ranges::reverse(words);  // As CLI11 takes them.
  try {
    parser.parse(words);
  } catch (const CLI::ParseError& error) {
    const std::string_view text = error.what();
    const std::string name(text.substr(0, text.find_first_of(": ")));
    const auto wants_value = [&name](const Option& option) {
      return option.flag.ends_with(name) && !option.value.empty();
    };
    const auto option = std::ranges::find_if(options, wants_value);
    throw Failure(option == options.end() ? say::needless_value(printable_line(name))
                                          : say::missing_value(name, option->value));
  }
  for (std::size_t index = 0; index < options.size(); ++index) {
    if (parsed[index]->count() > 0)
      request.values[options[index].flag] = parsed[index]->results().back();
  }
  bool options_ended = false;
  for (const std::string& word : parser.remaining()) {
    if (options_ended || word.size() < 2 || word[0] != '-') {
      request.operands.push_back(word);
    } else if (word == "--") {
      options_ended = true;
    } else {
      throw Failure(say::unknown_option(printable_line(word)));
    }
  }
}

}  // namespace gridstep::cli
