#pragma once

#include <functional>

#include "native/cli/command.hpp"

namespace gridstep::cli {

/// An input error that has its whole report, so that nothing need be put before it.
class BadInput : public Failure {
 public:
  using Failure::Failure;
};

/// Hands `use` the file, or standard input for "-". Turns its ParseError into a BadInput that
/// reads FILE:LINE:COLUMN: error: cause, with a hint if the input is another problem's.
void with_input(const Request& request, const Problem& problem, const std::string& file,
                const std::function<void(const Source&)>& use);

}  // namespace gridstep::cli
