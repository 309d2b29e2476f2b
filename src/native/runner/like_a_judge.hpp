// What makes up for the ways in which Windows differs from the Linux of a judge.
#pragma once

#include <optional>

#include "engine/source/tokens.hpp"

namespace gridstep {

/// Turns quoted names such as "/dev/stdin" into those of the files that stand for them on Windows.
std::string with_device_files(std::string source);

/// Turns each `long` of C or C++ into `long long`, with its literals, formats and functions. The
/// lines stay where they are.
std::string with_wide_long(std::string_view source, Dialect dialect);

/// The compiler's words, if its first error on this C++ may come only from with_wide_long.
std::optional<std::string> clash_of_longs(std::string_view source, std::string_view errors);

/// What `errors` show that the solution needs and only Linux has, as in "sys/mman.h".
std::optional<std::string> lacked_part_of_linux(std::string_view errors);
/// Throws a Failure if this system is not Linux, and `errors` show such a part.
void require_no_linux(std::string_view errors);

}  // namespace gridstep
