#include "native/runner/keeper.hpp"

#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/signalfd.h>

#include <csignal>
#include <cstdio>

#include "native/runner/child.hpp"
#include "native/runner/process_tree.hpp"
#include "native/system/files.hpp"
#include "native/system/interrupt.hpp"

namespace gridstep {
namespace {

Descriptor open_exit_notices() {
  sigset_t exits;
  sigemptyset(&exits);
  sigaddset(&exits, SIGCHLD);
  std::signal(SIGCHLD, SIG_DFL);
  sigprocmask(SIG_BLOCK, &exits, nullptr);
  return Descriptor(signalfd(-1, &exits, SFD_CLOEXEC | SFD_NONBLOCK));
}

/// The working folder of a solution that needs files. The keeper owns it, since the keeper outlives
/// a check that is interrupted or killed.
class Scratch {
 public:
  /// Where `job` is to run; empty for the keeper's own folder.
  std::string prepare(const Job& job) {
    if (job.folder == Folder::keepers) return "";
    const Path& path = (folder_ ? *folder_ : folder_.emplace(make_temporary_folder())).path();
    for (const auto& entry : std::filesystem::directory_iterator(path))
      std::filesystem::remove_all(entry);
    if (job.folder == Folder::scratch_with_input) write_file(path / "input.txt", job.input);
    return path;
  }

 private:
  std::optional<TemporaryFolder> folder_;
};

/// A file and not a pipe: it can be rewound for a warm runner, and never fills up.
void refill(const Descriptor& file, const std::string& text) {
  if (ftruncate(file.get(), std::ssize(text)) != 0)
    throw std::system_error(errno, std::generic_category());
  lseek(file.get(), 0, SEEK_SET);
  descriptor_sink(file.get(), "input")(text);
  lseek(file.get(), 0, SEEK_SET);
}

class JobRunner {
 public:
  Outcome run(const Job& job) {
    refill(input_, job.input);
    if (!job.setting.empty()) refill(setting_, job.setting);
    const std::string folder = scratch_.prepare(job);
    Outcome outcome = job.is_warm ? run_warm(job, folder) : run_fresh(job, folder);
    outcome.was_fresh = !job.is_warm;
    outcome.read_input = lseek(input_.get(), 0, SEEK_CUR) > 0;
    return outcome;
  }

 private:
  Outcome run_fresh(const Job& job, const std::string& folder) {
    Child child = start_child(job, input_.get(), setting_.get(), folder);
    return watch(child, job.limits, exits_.get(), runner_.pid);
  }

  /// A runner that ends before it is ready has found that the source does not compile.
  Outcome run_warm(const Job& job, const std::string& folder) {
    double start_seconds = 0;
    if (runner_.pid == 0) {
      runner_ = start_child(job, input_.get(), setting_.get(), folder);
      Outcome start = watch(runner_, {}, exits_.get(), 0);
      if (runner_.pid == 0) {
        start.verdict = Verdict::compile_error;
        return start;
      }
      start_seconds = start.own_seconds;
    }
    [[maybe_unused]] const ssize_t sent =
        write(runner_.commands.get(), "\n", 1);  // watch sees a death.
    Outcome outcome = watch(runner_, job.limits, exits_.get(), 0);
    outcome.own_seconds += start_seconds;
    return outcome;
  }

  Descriptor input_{memfd_create("input", MFD_CLOEXEC)};
  Descriptor setting_{memfd_create("setting", MFD_CLOEXEC)};
  Descriptor exits_ = open_exit_notices();
  Child runner_;
  Scratch scratch_;
};

void serve_jobs() {
  JobRunner runner;
  bool connected = send_outcome(STDIN_FILENO, {});  // Says that the sandbox works.
  while (connected) {
    const std::optional<Job> job = receive_job(STDIN_FILENO);
    connected = job && send_outcome(STDIN_FILENO, runner.run(*job));
  }
}

}  // namespace

int keeper_main() {
  closefrom(3);
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  prctl(PR_SET_DUMPABLE, 0);  // Keeps a solution out of our memory and descriptors.
  int status = 0;
  try {
    serve_jobs();
  } catch (const Interrupted&) {
    status = 1;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    status = 1;
  }
  kill_descendants(0);
  _exit(status);  // A leak checker cannot inspect a process that is not dumpable.
}

}  // namespace gridstep
