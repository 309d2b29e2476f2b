#pragma once

#include <array>
#include <csignal>
#include <exception>

namespace gridstep {

/// Ctrl-C, or a request to end. It unwinds the stack, so that all is cleaned up on the way.
struct Interrupted : std::exception {};

inline constexpr std::array interrupt_signals{SIGINT, SIGQUIT, SIGTERM, SIGHUP};

/// While this lives those signals are noted, and do not end the program at once. Whatever waits in
/// the meantime must do so through `wait_readable`, or it cannot be interrupted.
class NotedInterrupts {
 public:
  NotedInterrupts();
  NotedInterrupts(const NotedInterrupts&) = delete;
  NotedInterrupts& operator=(const NotedInterrupts&) = delete;
  ~NotedInterrupts();

 private:
  std::array<void (*)(int), interrupt_signals.size()> handlers_before_{};
};

/// Keeps those signals from this thread during a short step that must not be left half done.
class HeldInterrupts {
 public:
  HeldInterrupts();
  HeldInterrupts(const HeldInterrupts&) = delete;
  HeldInterrupts& operator=(const HeldInterrupts&) = delete;
  ~HeldInterrupts();

 private:
  sigset_t held_before_{};
};

void throw_if_interrupted();
/// Waits until `descriptor` can be read. Throws Interrupted, in every thread, once a signal came.
void wait_readable(int descriptor);
/// Ends the program by the signal that was noted, if one was, so that the shell sees why.
void end_if_interrupted();

}  // namespace gridstep
