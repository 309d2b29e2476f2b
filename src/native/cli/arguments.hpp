#pragma once

#include "native/cli/command.hpp"

namespace gridstep::cli {

/// Sorts `words` into the values of `options` and the operands. Throws a Failure for an option that
/// is unknown or without its value.
void read_arguments(std::vector<std::string> words, std::span<const Option> options,
                    Request& request);

}  // namespace gridstep::cli
