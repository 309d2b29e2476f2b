#include "native/system/files.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <memory>

#include "core/unicode.hpp"
#include "native/system/descriptor.hpp"
#include "native/system/interrupt.hpp"
#include "native/system/messages.hpp"

namespace gridstep {
namespace {

/// Whether a read or write that failed should be tried again. Waits if that is needed first.
bool should_retry(int descriptor, short event) {
  if (errno != EAGAIN) return errno == EINTR;
  pollfd ready{descriptor, event, 0};
  return poll(&ready, 1, -1) >= 0 || errno == EINTR;
}

void require_written(bool done, const Path& path) {
  const int error = errno;
  if (!done) throw WriteError(shown(path), error);
}

Path temporary_beside(const Path& target) {
  static std::atomic<int> count;
  return target.parent_path() /
         (".gridstep-" + std::to_string(getpid()) + "-" + std::to_string(++count));
}

/// Where a write to `path` lands, also if a link leads to a file that is not there yet.
Path behind_links(const Path& path) {
  constexpr int most_links = 40;
  Path target = std::filesystem::absolute(path);
  std::error_code ignored;
  for (int links = 0; std::filesystem::is_symlink(target, ignored); ++links) {
    if (links == most_links) throw WriteError(shown(path), ELOOP);
    target = target.parent_path() / std::filesystem::read_symlink(target);
  }
  return target;
}

/// Writes a file that has no name until it is whole. False where the system cannot do that.
bool write_unnamed(const Path& path, const Path& name, std::string_view content) {
  const Descriptor file(open(name.parent_path().c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, 0666));
  if (!file) return false;
  descriptor_sink(file.get(), shown(path))(content);
  const std::string own_name = "/proc/self/fd/" + std::to_string(file.get());
  return linkat(AT_FDCWD, own_name.c_str(), AT_FDCWD, name.c_str(), AT_SYMLINK_FOLLOW) == 0;
}

void write_named(const Path& path, const Path& name, int flags, std::string_view content) {
  const Descriptor file(open(name.c_str(), O_WRONLY | O_CLOEXEC | flags, 0666));
  require_written(static_cast<bool>(file), path);
  descriptor_sink(file.get(), shown(path))(content);
}

}  // namespace

WriteError::WriteError(const Message& name, int error)
    : Failure(say::cannot_write(name, system_reason(error))) {}

Message system_reason(int error) {
  switch (error) {
    case ENOENT: return say::no_such_file;
    case EACCES:
    case EPERM: return say::not_permitted;
    case ENOSPC:
    case EDQUOT: return say::disk_full;
    case EISDIR: return say::is_a_folder;
    case EEXIST:
    case ENOTDIR: return say::not_a_folder;
    case EPIPE: return say::pipe_closed;
    case EROFS: return say::read_only;
    default: return std::generic_category().message(error);
  }
}

std::string shown(const Path& path) { return printable_line(composed(path.native())); }

Source descriptor_source(int descriptor, Message name) {
  return [descriptor, name = std::move(name)](std::span<char> buffer) {
    while (true) {
      const ssize_t count = read(descriptor, buffer.data(), buffer.size());
      if (count >= 0) return static_cast<std::size_t>(count);
      if (!should_retry(descriptor, POLLIN))
        throw Failure(say::cannot_read(name, system_reason(errno)));
    }
  };
}

Sink descriptor_sink(int descriptor, Message name) {
  return [descriptor, name = std::move(name)](std::string_view bytes) {
    while (!bytes.empty()) {
      const ssize_t count = write(descriptor, bytes.data(), bytes.size());
      if (count >= 0) {
        bytes.remove_prefix(static_cast<std::size_t>(count));
      } else if (!should_retry(descriptor, POLLOUT)) {
        throw WriteError(name, errno);
      }
    }
  };
}

Source file_source(const Path& path) {
  const int number = open(path.c_str(), O_RDONLY | O_CLOEXEC);
  const int error = errno;
  if (number < 0) throw Failure(say::cannot_read(shown(path), system_reason(error)));
  return [file = std::make_shared<Descriptor>(number),
          source = descriptor_source(number, shown(path))](std::span<char> buffer) {
    return source(buffer);
  };
}

std::string read_all(const Source& source, std::size_t most) {
  std::string text;
  std::array<char, 1 << 14> piece{};
  while (text.size() < most) {
    const std::size_t count = source({piece.data(), std::min(piece.size(), most - text.size())});
    if (count == 0) break;
    text.append(piece.data(), count);
  }
  return text;
}

std::string read_file(const Path& path, std::size_t most) {
  return read_all(file_source(path), most);
}

void write_file(const Path& path, std::string_view content) {
  struct stat old{};
  const bool exists = stat(path.c_str(), &old) == 0;
  // A device or a pipe is written to, never replaced.
  if (exists && !S_ISREG(old.st_mode)) return write_named(path, path, 0, content);
  require_written(!exists || access(path.c_str(), W_OK) == 0, path);
  const Path target = behind_links(path);
  const Path temporary = temporary_beside(target);
  const HeldInterrupts held;  // Or Ctrl-C could leave the temporary file behind.
  try {
    if (!write_unnamed(path, temporary, content)) {
      write_named(path, temporary, O_CREAT | O_EXCL, content);
    }
    if (exists) chmod(temporary.c_str(), old.st_mode & 0777);
    require_written(rename(temporary.c_str(), target.c_str()) == 0, path);
  } catch (const Failure&) {
    unlink(temporary.c_str());
    throw;
  }
}

void make_folders(const Path& path) {
  std::error_code error;
  std::filesystem::create_directories(path, error);
  if (error) throw WriteError(shown(path), error.value());
}

Path make_unique_folder(const Path& parent, std::string_view prefix) {
  std::string pattern = parent / (std::string(prefix) + "XXXXXX");
  require_written(mkdtemp(pattern.data()) != nullptr, parent);
  return pattern;
}

Path make_temporary_folder() {
  std::error_code error;
  const Path parent = std::filesystem::temp_directory_path(error);
  if (error) throw WriteError("$TMPDIR", error.value());
  return std::filesystem::canonical(make_unique_folder(parent, "gridstep-"));
}

bool is_within(const Path& path, const Path& folder) {
  return std::ranges::mismatch(folder, path).in1 == folder.end();
}

void require_writable(const Path& path) {
  std::error_code ignored;
  if (std::filesystem::is_directory(path, ignored)) {
    throw WriteError(shown(path), EISDIR);
  }
  const Path folder = std::filesystem::absolute(path).parent_path() / ".";
  require_written(
      access((std::filesystem::exists(path, ignored) ? path : folder).c_str(), W_OK) == 0, path);
}

std::string extension_of(const Path& path) { return in_lower_case(path.extension()); }

Path unused_path(const std::string& stem, const std::string& extension) {
  Path path = stem + extension;
  struct stat taken{};
  for (int number = 2; lstat(path.c_str(), &taken) == 0; ++number) {
    path = (stem + "-").append(std::to_string(number)).append(extension);
  }
  return path;
}

}  // namespace gridstep
