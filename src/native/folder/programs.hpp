// Runs a problem folder's references, generator and checker, in the sandbox.
#pragma once

#include "native/folder/folder.hpp"
#include "native/runner/sandbox.hpp"
#include "own/problem.hpp"

namespace gridstep {

/// Builds the programs, which live as long as the result and no longer than this thread. Throws a
/// Failure that names the file at fault, also if a reference fails a sample.
OwnParts start_programs(const ProblemFolder& folder, SandboxMode mode, const Notify& note);

/// The same, and reads the format.
std::unique_ptr<Problem> open_problem(const ProblemFolder& folder, SandboxMode mode,
                                      const Notify& note);

}  // namespace gridstep
