#pragma once

#include <span>

#include "check/submission.hpp"
#include "native/runner/workshop.hpp"

namespace gridstep {

struct Program {
  Words fresh;
  Words warm;               ///< Empty if it has no warm runner.
  int extra_megabytes = 0;  ///< For a runtime whose heap alone is held to the limit.
  /// It recurses on the system's stack, which judges make large. Java and Node size their own.
  bool deep_stack = true;
  BuildFacts facts;
};

struct Language {
  std::string_view name;
  std::vector<std::string_view> extensions;
  Dialect dialect;
  /// What the source is called when it is built. No tool ever sees the user's own file name.
  std::string (*file_name)(Workshop&, const Submission&);
  Program (*prepare)(Workshop&, const Submission&, const std::string& file);
};

/// What tells a harness to call a function; nothing for a whole program.
Words signature_words(const Submission& submission);
Build files_of_source(const Submission& submission, const std::string& file);
/// A harness that does not compile is no fault of the solution's, so this throws no CompileError.
Path build_harness(Workshop& shop, const Build& build);

std::span<const Language> languages();
/// By its extension; null if there is none.
const Language* language_of(const Path& path);
/// As in ".c .cpp .py".
Message usual_extensions();

}  // namespace gridstep
