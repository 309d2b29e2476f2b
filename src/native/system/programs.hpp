// Finding and starting other programs.
#pragma once

#include <optional>

#include "native/system/files.hpp"

namespace gridstep {

bool is_program(const Path& path);
std::optional<Path> find_on_path(std::string_view name);

/// On a terminal with a desktop, asks `question`, and on a yes opens the file as a double click
/// would. Says whether it could ask.
bool offer_to_open(const Path& file, std::string_view question);

}  // namespace gridstep
