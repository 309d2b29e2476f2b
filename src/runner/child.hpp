#pragma once

#include <sys/types.h>

#include "runner/protocol.hpp"
#include "system/descriptor.hpp"

namespace gridstep {

/// A process of the keeper's, with the keeper's ends of its pipes.
struct Child {
  pid_t pid = 0;  ///< 0 once it has been reaped.
  Descriptor output;
  Descriptor errors;
  Descriptor commands;  ///< Only a warm runner has these two.
  Descriptor replies;
};

/// One that cannot be executed says so on its standard error, and exits with 127.
Child start_child(const Job& job, int input);

}  // namespace gridstep
