// The keeper's view of all that a solution has started, from /proc.
#pragma once

#include <sys/types.h>

namespace gridstep {

struct TreeUsage {
  double cpu_seconds = 0;
  double megabytes = 0;
  int processes = 0;
  bool is_asleep = true;  ///< No thread runs, or waits for a core or a disk.
};

/// What one process has used, with the children that it has reaped.
double cpu_seconds_of(pid_t pid);

/// Of all this process's descendants, but for `spared` and its own.
TreeUsage measure_descendants(pid_t spared);
/// Kills and reaps them. This process must be a subreaper, so that none can slip away.
void kill_descendants(pid_t spared);

}  // namespace gridstep
