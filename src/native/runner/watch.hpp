#pragma once

#include "native/runner/child.hpp"

namespace gridstep {

/// Collects what `child` prints until it exits, replies or breaks a limit. In the last case it is
/// killed. `exits` is a signalfd for SIGCHLD, and `idle` a warm runner that has no part in this
/// run. Throws Interrupted if the program that asked for the run goes away.
Outcome watch(Child& child, const JobLimits& limits, int exits, pid_t idle);

}  // namespace gridstep
