#include "native/system/terminal.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>

#include "core/unicode.hpp"

namespace gridstep {
namespace {

constexpr std::string_view wipe_line = "\r\x1b[K";

bool takes_escapes(int descriptor) {
  return is_terminal(descriptor) && environment("TERM") != "dumb";
}

}  // namespace

std::string_view environment(const char* name) {
  const char* const value = std::getenv(name);
  return value == nullptr ? "" : value;
}

Lang locale_language() {
  for (const char* name : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
    const std::string_view locale = environment(name);
    if (locale.empty()) continue;
    return locale.substr(0, locale.find_first_of("_.-@")) == "ko" ? Lang::ko : Lang::en;
  }
  return Lang::en;
}

bool is_terminal(int descriptor) { return isatty(descriptor) == 1; }

bool wants_colour(int descriptor) {
  return takes_escapes(descriptor) && environment("NO_COLOR").empty();
}

std::size_t terminal_width(int descriptor) {
  winsize size{};
  if (ioctl(descriptor, TIOCGWINSZ, &size) != 0 || size.ws_col == 0) return 100;
  return std::clamp<std::size_t>(size.ws_col, 20, 120);
}

void print_error(std::string_view text) { std::fwrite(text.data(), 1, text.size(), stderr); }

ProgressLine::ProgressLine(Lang lang)
    : lang_(lang),
      enabled_(takes_escapes(STDERR_FILENO)),
      next_draw_(std::chrono::steady_clock::now() + std::chrono::milliseconds(400)) {}

void ProgressLine::update(const std::function<Message()>& describe) {
  if (!enabled_) return;
  const std::scoped_lock lock(mutex_);
  const auto now = std::chrono::steady_clock::now();
  if (now < next_draw_) return;
  next_draw_ = now + std::chrono::milliseconds(100);
  visible_ = true;
  print_error(std::string(wipe_line) +
              shortened(describe().in(lang_), terminal_width(STDERR_FILENO) - 1));
}

void ProgressLine::clear() {
  const std::scoped_lock lock(mutex_);
  if (std::exchange(visible_, false)) print_error(wipe_line);
}

}  // namespace gridstep
