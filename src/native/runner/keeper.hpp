#pragma once

#include <sys/types.h>

#include "native/runner/protocol.hpp"
#include "native/system/descriptor.hpp"
#include "native/system/files.hpp"

namespace gridstep {

/// The program's end of a keeper (see keeper_main). Nothing that it ran outlives it.
class Keeper {
 public:
  /// Throws a Failure with what `command` printed, if that does not become a keeper.
  Keeper(const Words& command, const Words& variables, const Path& folder);
  Keeper(const Keeper&) = delete;
  Keeper& operator=(const Keeper&) = delete;
  ~Keeper() { stop(); }

  Outcome run(const Job& job);

 private:
  void stop();
  std::string last_words();

  pid_t pid_ = 0;
  Descriptor socket_;
  Descriptor errors_;
};

/// A keeper is this program again, started inside the sandbox, where it runs jobs from the socket
/// on its standard input. One sandbox thus serves all of a solution's cases, and their peak memory
/// does not include a large parent's. When the socket closes, it kills all that it started.
int keeper_main();

}  // namespace gridstep
