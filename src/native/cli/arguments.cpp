// The only file that includes CLI11, which is slow to compile.
#include "native/cli/command.hpp"

#include <CLI/CLI.hpp>

#include "core/unicode.hpp"
#include "native/cli/messages.hpp"

namespace gridstep::cli {

void read_arguments(std::vector<std::string> words, std::span<const Option> options,
                    Request& request) {
  CLI::App parser;
  parser.set_help_flag();
  parser.allow_extras();
  std::vector<CLI::Option*> parsed;
  for (const Option& option : options) {
    const std::string flag(option.flag);
    parsed.push_back(
        option.value.empty()
            ? parser.add_flag(flag)
            : parser.add_option(flag)->type_name(std::string(option.value))->take_last());
    if (option.value.ends_with("..."))
      parsed.back()->expected(1, -1)->allow_extra_args()->take_all();
  }
  const std::string last_word = words.empty() ? "" : words.back();
  std::ranges::reverse(words);  // As CLI11 takes them.
  try {
    parser.parse(words);
  } catch (const CLI::ArgumentMismatch&) {
    // An option takes the next word, whatever it is, so only the last word can lack a value.
    const std::string name = last_word.substr(0, last_word.find('='));
    throw Failure(say::missing_value(name, parser.get_option(name)->get_type_name()));
  }
  for (std::size_t index = 0; index < options.size(); ++index) {
    if (parsed[index]->count() == 0) continue;
    const std::string& value = request.values[options[index].flag] =
        parsed[index]->results().back();
    request.lists[options[index].flag] = parsed[index]->results();
    if (options[index].value.empty() && value != "true")
      throw Failure(say::needless_value(parsed[index]->get_name()));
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
