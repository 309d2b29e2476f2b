#pragma once

#include <span>

#include "engine/model/problem.hpp"
#include "native/runner/workshop.hpp"

namespace gridstep {

/// What is known of a solution before it is built.
struct Submission {
  std::string source;
  std::string code;  ///< Without comments and strings.
  bool is_recoded = false;
  std::string extension;
  /// Set if the solution is a function, for a harness to call.
  std::optional<Signature> signature;
  int megabytes = 0;
  std::string python;  ///< The interpreter's name.
  bool sanitized = false;
};

struct Program {
  Words fresh;
  Words warm;               ///< Empty if it has no warm runner.
  int extra_megabytes = 0;  ///< For a runtime whose heap alone is held to the limit.
  /// It recurses on the system's stack, which judges make large. Java and Node size their own.
  bool deep_stack = true;
  std::vector<Message> warnings;  ///< What runs here, but may not on the judge.
};

struct Language {
  std::string_view name;
  std::vector<std::string_view> extensions;
  /// Others get three times the time plus two seconds, and twice the memory.
  bool is_native;
  bool has_hash_comments;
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
