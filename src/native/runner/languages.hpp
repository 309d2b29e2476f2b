#pragma once

#include <span>

#include "engine/model/problem.hpp"
#include "engine/source/tokens.hpp"
#include "native/runner/workshop.hpp"

namespace gridstep {

enum class Purpose {
  judging,
  sanitizing,     ///< For C and C++.
  experimenting,  ///< The source is a copy with our additions. It gives no verdict.
};

/// What is known of a solution before it is built.
struct Submission {
  std::string source;
  Dialect dialect;
  bool is_recoded = false;
  std::string extension;
  /// Set if the solution is a function, for a harness to call.
  std::optional<Signature> signature;
  int megabytes = 0;
  std::string python;  ///< The interpreter's name.
  Purpose purpose = Purpose::judging;
  bool needs_cpp20 = false;  ///< Known once it has been built for judging.

  std::vector<Token> tokens() const { return tokens_of(source, dialect); }
  bool has(std::initializer_list<std::string_view> words) const {
    return has_tokens(tokens(), words);
  }
};

struct Program {
  Words fresh;
  Words warm;               ///< Empty if it has no warm runner.
  int extra_megabytes = 0;  ///< For a runtime whose heap alone is held to the limit.
  /// It recurses on the system's stack, which judges make large. Java and Node size their own.
  bool deep_stack = true;
  std::vector<Message> warnings;  ///< What runs here, but may not on the judge.
  std::string build_log;          ///< For C and C++.
};

struct Language {
  std::string_view name;
  std::vector<std::string_view> extensions;
  /// Others get three times the time plus two seconds, and twice the memory.
  bool is_native;
  Dialect dialect;
  /// What the source is called when it is built. No tool ever sees the user's own file name.
  std::string (*file_name)(Workshop&, const Submission&);
  Program (*prepare)(Workshop&, const Submission&, const std::string& file);
};

std::span<const Language> languages();
/// By its extension; null if there is none.
const Language* language_of(const Path& path);
/// As in ".c .cpp .py".
Message usual_extensions();

}  // namespace gridstep
