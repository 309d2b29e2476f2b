#pragma once

#include <exception>

namespace gridstep {

/// Ctrl-C, or a request to end. It unwinds the stack, so that all is cleaned up on the way.
struct Interrupted : std::exception {};

/// From now on those signals are noted, and no longer end the program at once.
void defer_interrupts();
void throw_if_interrupted();
/// Waits until `descriptor` can be read. Throws Interrupted, in every thread, once a signal came.
void wait_readable(int descriptor);
/// Ends the program by the signal that was noted, if one was, so that the shell sees why.
void end_if_interrupted();

}  // namespace gridstep
