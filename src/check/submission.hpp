// The little that must be known of a source in order to run it.
#pragma once

#include <map>

#include "engine/model/problem.hpp"
#include "engine/source/tokens.hpp"

namespace gridstep {

enum class Purpose {
  judging,
  sanitizing,     ///< For C and C++.
  experimenting,  ///< The source is a copy with our additions. It gives no verdict.
};

/// What is known of a solution before it is built.
struct Submission {
  std::string name;  ///< What the user calls it.
  std::string source;
  Dialect dialect = Dialect::c;
  bool is_a_command = false;  ///< It is run as the user says, and has no source for us.
  bool is_recoded = false;
  std::string extension;
  /// Set if the solution is a function, for a harness to call.
  std::optional<Signature> signature;
  /// Further files that it needs, by their names. Only a problem's own programs may have them.
  std::map<std::string, std::string> companions;
  std::vector<std::string> files_left_behind;  ///< Such files of any other solution.
  bool is_for_a_known_judge = true;
  /// Where the user has set none, they are 0 until the problem's allowance has filled them in.
  double seconds = 0;
  int megabytes = 0;
  std::string file;                ///< What the tools call it, once the host has said.
  std::string python = "python3";  ///< The interpreter's name.
  Purpose purpose = Purpose::judging;
  bool needs_cpp20 = false;  ///< Known once it has been built for judging.

  bool is_compiled() const { return !is_a_command && is_c_or_cpp(dialect); }
  std::vector<Token> tokens() const { return tokens_of(source, dialect); }
  bool has(std::initializer_list<std::string_view> words) const {
    return has_tokens(tokens(), words);
  }
};

bool defines_function(Tokens tokens, const Signature& signature);

/// The compiler's words that tell call.c and call.cpp which function to call, and in which file.
std::vector<std::string> caller_macros(const Signature& signature, std::string_view file);

/// A source in JavaScript. If it is a function, a last line hands that to `gridstepCall`.
std::string with_javascript_call(const std::string& source,
                                 const std::optional<Signature>& signature);

/// The top-level public class, which javac wants the file to be named after.
std::optional<std::string> public_class(Tokens tokens);

enum class FileName { input_txt, other };

/// The first line that opens a file by such a name, from 1.
std::optional<int> line_that_opens_a_file(std::string_view source, Dialect dialect, FileName name);

}  // namespace gridstep
