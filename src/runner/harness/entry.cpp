// Stands in for main, through the linker's --wrap, so the solution may have a main of its own.
#include <fcntl.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>

void gridstep_run();

namespace {

int answer_descriptor = -1;

// The judge takes only what the function returns, so all that it prints is dropped.
__attribute__((constructor(101))) void mute() {
  answer_descriptor = fcntl(STDOUT_FILENO, F_DUPFD, 0);
  std::freopen("/dev/null", "w", stdout);
}

}  // namespace

int gridstep_read() {
  int value = 0;
  if (std::scanf("%d", &value) != 1) std::abort();
  return value;
}

void gridstep_print(long long answer) { dprintf(answer_descriptor, "%lld\n", answer); }

extern "C" int __wrap_main() {
  gridstep_run();
  return 0;
}
