#pragma once

#include <memory>
#include <mutex>

#include "runner/keeper.hpp"

namespace gridstep {

using Note = std::function<void(const Message&)>;

enum class SandboxMode { automatic, required, off };

/// What a keeper's processes get, besides the system's programs and libraries.
struct Room {
  std::vector<Path> visible;
  /// The working folder, which may be written. If there is none, no file can be made there.
  Path work;
  bool has_temporary_folder = false;
};

/// Starts keepers, in bubblewrap where it can. Any thread may call it.
class Sandbox {
 public:
  Sandbox(SandboxMode mode, Note note) : mode_(mode), note_(std::move(note)) {}

  std::unique_ptr<Keeper> start(const Room& room);

 private:
  std::unique_ptr<Keeper> try_bubblewrap(const Room& room);

  SandboxMode mode_;
  Note note_;
  bool has_worked_ = false;
  std::mutex mutex_;
};

/// With the user's own view of the machine.
std::unique_ptr<Keeper> start_open_keeper(const Path& work);

}  // namespace gridstep
