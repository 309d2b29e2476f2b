// A command is data: the parser, the help and the checks all come from it.
#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "engine/model/problem.hpp"
#include "view/text/text_style.hpp"

namespace gridstep::cli {

enum Status { done = 0, finding = 1, trouble = 2 };

struct Option {
  std::string_view flag;   ///< "--seed", or "-o,--output"
  std::string_view value;  ///< What the help calls its value; empty for a switch.
  Phrase help;
};

/// What the user asked for. The getters throw a Failure for a value that makes no sense.
struct Request {
  Lang lang = Lang::en;
  std::string program;  ///< As it was called.
  std::vector<std::string> operands;
  std::map<std::string_view, std::string> values;  ///< By flag.
  /// All the values of an option whose value ends in "...".
  std::map<std::string_view, std::vector<std::string>> lists;
  mutable std::shared_ptr<const Problem> own_problem;  ///< Once its folder has been opened.

  /// The first operand: a built-in problem's name, or else a problem folder.
  const Problem& problem() const;
  /// The file that this operand names; "-" if there is none.
  std::string file(std::size_t operand = 1) const;

  bool has(const Option& option) const { return values.contains(option.flag); }
  std::optional<std::string> text(const Option& option) const;
  std::optional<std::int64_t> number(const Option& option, std::int64_t min,
                                     std::int64_t max) const;
  /// As in "1,4,9". Empty if the option is not given.
  std::vector<int> numbers(const Option& option, int min, int max) const;
  /// Two numbers, as in "20x30" or "5,7".
  std::optional<Cell> pair(const Option& option, int min, int max) const;
  /// The index of the value among those that `option.value` lists, as in "a|b|c".
  std::optional<std::size_t> choice(const Option& option) const;
  [[noreturn]] void refuse(const Option& option, const Message& wanted) const;

  /// For standard output.
  TextStyle style() const;
  /// Tells the user something on standard error.
  void note(const Message& text) const;
};

struct Command {
  std::string_view name;
  std::string_view operands;  ///< As the usage line shows them.
  std::size_t least_operands;
  std::size_t most_operands;
  Phrase summary;
  std::vector<Option> options;
  std::vector<std::string_view> examples;
  Status (*run)(const Request&);
};

/// Writes to standard output, or throws.
void print(std::string_view text);

Command solve_command();
Command validate_command();
Command trace_command();
Command problems_command();
Command rules_command();
Command gen_command();
Command suite_command();
Command check_command();
Command view_command();
Command play_command();
Command new_command();

/// Sorts `words` into the values of `options` and the operands. Throws a Failure for an option that
/// is unknown or without its value.
void read_arguments(std::vector<std::string> words, std::span<const Option> options,
                    Request& request);

std::string overview_help(std::span<const Command> commands, const TextStyle& style);
std::string command_help(const Command& command, const TextStyle& style);
std::string usage_line(const Command& command);

}  // namespace gridstep::cli
