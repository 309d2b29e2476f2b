#include "runner/child.hpp"

#include <fcntl.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/resource.h>

#include <array>
#include <csignal>
#include <cstdio>
#include <system_error>

namespace gridstep {
namespace {

constexpr int first_free_descriptor = 5;

/// Moved above the numbers that a child gets, so that putting one in place cannot close another.
Descriptor moved_up(int number) {
  const Descriptor low(number);
  return Descriptor(fcntl(number, F_DUPFD_CLOEXEC, first_free_descriptor));
}

/// Gives the child's end, and sets the keeper's.
Descriptor open_pipe(Descriptor& ours, bool child_writes) {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) throw std::system_error(errno, std::generic_category());
  ours = Descriptor(ends[child_writes ? 0 : 1]);
  fcntl(ours.get(), F_SETFL, O_NONBLOCK);
  return moved_up(ends[child_writes ? 1 : 0]);
}

void set_limit(decltype(RLIMIT_DATA) resource, rlim_t most) {
  rlimit limit{};
  getrlimit(resource, &limit);
  limit.rlim_cur = limit.rlim_max = std::min(most, limit.rlim_max);
  setrlimit(resource, &limit);
}

// The keeper judges by what it measures, and these are only its backstops. RLIMIT_AS kills Java and
// hangs Node, RLIMIT_CPU fires early, and a tight RLIMIT_DATA refuses large arrays that are never
// touched, which judges allow.
void set_backstops(const JobLimits& limits) {
  constexpr rlim_t megabyte = 1 << 20;
  const auto megabytes = static_cast<rlim_t>(limits.megabytes);
  if (!limits.sanitized) set_limit(RLIMIT_DATA, (megabytes + 4096) * megabyte);
  if (limits.deep_stack)
    set_limit(RLIMIT_STACK, std::clamp<rlim_t>(megabytes / 2, 1, 128) * megabyte);
  set_limit(RLIMIT_FSIZE, 256 * megabyte);
  set_limit(RLIMIT_CORE, 0);
}

[[noreturn]] void become(const Job& job, const std::vector<char*>& arguments,
                         const std::array<int, 5>& descriptors) {
  setpgid(0, 0);
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  personality(ADDR_NO_RANDOMIZE);  // So that a program which reads stray memory does so repeatably.
  for (int number = 0; number < first_free_descriptor; ++number) {
    if (descriptors[number] >= 0) dup2(descriptors[number], number);
  }
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, nullptr);
  for (const int ignored : {SIGPIPE, SIGXFSZ, SIGINT}) std::signal(ignored, SIG_DFL);
  set_backstops(job.limits);
  execv(arguments[0], arguments.data());
  std::perror(arguments[0]);
  _exit(127);
}

/// Copying our memory map for a fork would be a tenth of a quick case's time, and posix_spawn
/// cannot set limits. vfork is safe here: the keeper has one thread and no signal handlers, and
/// `become` only makes system calls.
pid_t spawn(const Job& job, const std::vector<char*>& arguments,
            const std::array<int, 5>& descriptors) {
  // NOLINTBEGIN(clang-analyzer-*fork,bugprone-unsafe-functions)
  const pid_t pid = vfork();
  if (pid == 0) become(job, arguments, descriptors);
  // NOLINTEND(clang-analyzer-*fork,bugprone-unsafe-functions)
  return pid;
}

}  // namespace

Child start_child(const Job& job, int input) {
  Child child;
  const Descriptor output = open_pipe(child.output, true);
  // More than the output limit: Node stops writing for good if it finds the pipe full in a loop.
  fcntl(output.get(), F_SETPIPE_SZ, 1 << 20);
  const Descriptor errors = open_pipe(child.errors, true);
  const Descriptor commands = job.is_warm ? open_pipe(child.commands, false) : Descriptor();
  const Descriptor replies = job.is_warm ? open_pipe(child.replies, true) : Descriptor();
  const std::vector<char*> arguments = c_strings(job.command);
  child.pid =
      spawn(job, arguments, {input, output.get(), errors.get(), commands.get(), replies.get()});
  if (child.pid < 0) throw std::system_error(errno, std::generic_category());
  return child;
}

}  // namespace gridstep
