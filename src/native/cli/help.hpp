#pragma once

#include "native/cli/command.hpp"

namespace gridstep::cli {

std::string overview_help(std::span<const Command> commands, const TextStyle& style);
std::string command_help(const Command& command, const TextStyle& style);
std::string usage_line(const Command& command);

}  // namespace gridstep::cli
