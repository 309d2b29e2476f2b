#include "native/system/programs.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <unistd.h>

#include <array>

#include "core/unicode.hpp"
#include "native/system/terminal.hpp"

namespace gridstep {
namespace {

std::optional<Path> find_opener() {
  if (auto on_windows = find_on_path("wslview")) return on_windows;
  // Without a desktop, xdg-open would start a text browser, which cannot show the page.
  if (environment("DISPLAY").empty() && environment("WAYLAND_DISPLAY").empty()) return std::nullopt;
  return find_on_path("xdg-open");
}

void start_detached(std::string program, std::string argument) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (const int descriptor : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    posix_spawn_file_actions_addopen(&actions, descriptor, "/dev/null", O_RDWR, 0);
  }
  const std::array<char*, 3> words{program.data(), argument.data(), nullptr};
  posix_spawn(nullptr, words[0], &actions, nullptr, words.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
}

}  // namespace

bool is_program(const Path& path) {
  std::error_code ignored;
  return std::filesystem::is_regular_file(path, ignored) && access(path.c_str(), X_OK) == 0;
}

std::optional<Path> find_on_path(std::string_view name) {
  const std::string_view folders =
      environment("PATH").empty() ? "/usr/bin:/bin" : environment("PATH");
  for (const std::string_view folder : split(folders, ':')) {
    Path path = std::filesystem::absolute(Path(folder) / name);
    // ccache poses as the compiler, and would want to write to the home folder.
    if (is_program(path) && std::filesystem::canonical(path).filename() != "ccache") return path;
  }
  return std::nullopt;
}

bool offer_to_open(const Path& file, std::string_view question) {
  const std::optional<Path> opener = find_opener();
  if (!opener || !is_terminal(STDIN_FILENO) || !is_terminal(STDERR_FILENO)) return false;
  print_error(question);
  std::array<char, 256> reply{};
  const bool agrees = read(STDIN_FILENO, reply.data(), reply.size()) > 0 &&
                      (reply[0] == 'y' || reply[0] == 'Y' || reply[0] == '\n');
  if (agrees) start_detached(*opener, std::filesystem::absolute(file));
  return true;
}

}  // namespace gridstep
