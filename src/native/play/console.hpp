// The only code that knows ncurses.
#pragma once

#include <cstdio>
#include <memory>
#include <string_view>

#include "core/geometry.hpp"
#include "native/system/interrupt.hpp"

struct screen;

namespace gridstep::play {

/// Takes over the terminal, and gives it back however the game ends.
class Console {
 public:
  static constexpr char escape = '\x1b';
  static constexpr char foreign = '\x7f';  ///< Any letter that is not ASCII.

  Console();
  Console(const Console&) = delete;
  Console& operator=(const Console&) = delete;
  ~Console();

  Cell size() const;
  /// `text` may have the colours that TextStyle gives. What does not fit is cut off.
  void show(std::string_view text) const;
  /// An ASCII key; arrows come as keypad digits. Gives 0 for any other key, and after a resize.
  /// Throws Interrupted on a signal.
  char next_key();

 private:
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> keyboard_;
  NotedInterrupts interrupts_;
  screen* screen_ = nullptr;
};

}  // namespace gridstep::play
