#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <utility>

namespace gridstep {

/// Text that is no input of its problem. `what()` reads "LINE:COLUMN: cause".
class InputError : public std::runtime_error {
 public:
  InputError(std::int64_t line, std::int64_t column, std::string cause)
      : std::runtime_error(std::to_string(line) + ":" + std::to_string(column) + ": " + cause),
        line_(line),
        column_(column),
        cause_(std::move(cause)) {}

  /// From 1.
  std::int64_t line() const noexcept { return line_; }
  /// From 1, in characters.
  std::int64_t column() const noexcept { return column_; }
  /// What was expected and what was found, in English.
  const std::string& cause() const noexcept { return cause_; }

 private:
  std::int64_t line_;
  std::int64_t column_;
  std::string cause_;
};

}  // namespace gridstep
