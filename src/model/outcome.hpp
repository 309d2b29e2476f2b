// How the search asks for a run, and what it is told. It starts no process itself.
#pragma once

#include <functional>
#include <string>

#include "model/case.hpp"

namespace gridstep {

enum class Verdict {
  passed,
  wrong_answer,
  runtime_error,
  time_limit,
  memory_limit,
  output_limit,
  compile_error
};

struct Attempt {
  bool fresh;  ///< In a process of its own, as a judge would run it.
  double cpu_seconds;
  double wall_seconds;
};

/// How a run ended, and what it took.
struct Ending {
  /// `passed` means only that it ran to its end, until the output has been compared.
  Verdict verdict = Verdict::passed;
  int exit_status = 0;
  int signal = 0;
  bool was_fresh = true;
  bool read_input = true;  ///< False may also mean that it opened /dev/stdin by name.
  double cpu_seconds = 0;
  double wall_seconds = 0;  ///< With the time to start a warm runner.
};

struct Outcome : Ending {
  std::string output;
  std::string errors;
};

/// A line of the user's source, and what went wrong there.
struct Crash {
  int line = 0;  ///< 0 if it is not known.
  std::string code;
  std::string cause;
};

using RunSolution = std::function<Outcome(const Case&, const Attempt&)>;

}  // namespace gridstep
