#include "runner/sandbox.hpp"

#include "runner/messages.hpp"
#include "runner/tools.hpp"
#include "system/terminal.hpp"

namespace gridstep {
namespace {

namespace fs = std::filesystem;

// Not even root can make a file here, which accepted solutions that try to rely on.
constexpr const char* unwritable_folder = "/proc";

/// What makes runs repeatable, and text UTF-8.
Words fixed_variables() {
  return {"LC_ALL=C.UTF-8", "PYTHONHASHSEED=0", "PYTHONDONTWRITEBYTECODE=1",
          "ASAN_OPTIONS=detect_leaks=0:handle_abort=1:color=never",
          "UBSAN_OPTIONS=print_stacktrace=1:color=never"};
}

Path own_program() { return fs::read_symlink("/proc/self/exe"); }

void show_system(Words& words) {
  std::error_code ignored;
  for (const char* folder : {"/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64",
                             "/etc/alternatives", "/etc/ld.so.cache"}) {
    const Path target = fs::read_symlink(folder, ignored);
    words += target.empty() ? Words{"--ro-bind-try", folder, folder}
                            : Words{"--symlink", target, folder};
  }
  // Debian keeps part of each runtime under /etc.
  for (const fs::directory_entry& entry : fs::directory_iterator("/etc", ignored)) {
    const std::string name = entry.path().filename();
    if (name.starts_with("java") || name.starts_with("python") || name.starts_with("pypy") ||
        name == "mono") {
      words += {"--ro-bind-try", entry.path(), entry.path()};
    }
  }
}

Words bubblewrap_command(const Path& bubblewrap, const Room& room) {
  // As process 1 the keeper gets true usage figures, and its end is the end of all inside.
  Words words{bubblewrap,   "--unshare-all", "--as-pid-1", "--die-with-parent",
              "--cap-drop", "ALL",           "--proc",     "/proc",
              "--dev",      "/dev"};
  show_system(words);
  words += {room.has_temporary_folder ? "--tmpfs" : "--dir", "/tmp", "--ro-bind", own_program(),
            "/gridstep"};
  for (const Path& path : room.visible) words += {"--ro-bind-try", path, path};
  if (!room.work.empty()) words += {"--bind", room.work, room.work};
  words += {"--ro-bind-try", "/proc/sys",           "/proc/sys",
            "--ro-bind-try", "/proc/sysrq-trigger", "/proc/sysrq-trigger"};
  words += {"--remount-ro", "/dev",
            "--remount-ro", "/",
            "--chdir",      room.work.empty() ? Path("/") : room.work};
  words += {"/gridstep", std::string(keeper_argument)};
  return words;
}

}  // namespace

std::unique_ptr<Keeper> start_open_keeper(const Path& work) {
  Words variables = fixed_variables();  // First, since the first of a name counts.
  if (!work.empty()) variables.push_back("TMPDIR=" + work.string());
  for (char** variable = environ; *variable != nullptr; ++variable) {
    const std::string_view entry = *variable;
    const auto same_name = [name = entry.substr(0, entry.find('=') + 1)](const std::string& set) {
      return set.starts_with(name);
    };
    if (std::ranges::none_of(variables, same_name)) variables.emplace_back(entry);
  }
  return std::make_unique<Keeper>(Words{own_program(), std::string(keeper_argument)}, variables,
                                  work.empty() ? unwritable_folder : work);
}

std::unique_ptr<Keeper> Sandbox::try_bubblewrap(const Room& room) {
  try {
    const std::optional<Path> bubblewrap = find_on_path("bwrap");
    if (!bubblewrap) throw Failure(say::no_bubblewrap);
    Words variables = fixed_variables();
    variables += {"HOME=/tmp", "PATH=" + std::string(environment("PATH")) + ":/usr/bin:/bin"};
    auto keeper = std::make_unique<Keeper>(bubblewrap_command(*bubblewrap, room), variables, "/");
    has_worked_ = true;
    return keeper;
  } catch (const Failure& failure) {
    // Where it has worked once, a failure is no reason to trust the next solution.
    if (mode_ == SandboxMode::required || has_worked_)
      throw Failure(say::sandbox_required(failure.message()));
    mode_ = SandboxMode::off;
    note_(say::not_sandboxed(failure.message()));
    return nullptr;
  }
}

std::unique_ptr<Keeper> Sandbox::start(const Room& room) {
  const std::scoped_lock lock(mutex_);
  std::unique_ptr<Keeper> keeper = mode_ == SandboxMode::off ? nullptr : try_bubblewrap(room);
  return keeper ? std::move(keeper) : start_open_keeper(room.work);
}

}  // namespace gridstep
