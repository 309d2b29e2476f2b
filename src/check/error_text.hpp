// What compilers, runtimes and sanitizers print on standard error.
#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

namespace gridstep {

bool has_any(std::string_view text, std::initializer_list<std::string_view> marks);

bool tells_of_no_memory(std::string_view errors);
bool tells_of_full_disk(std::string_view errors);
/// A compiler or a runtime has failed by itself, whatever the source may be.
bool tells_of_broken_tool(std::string_view errors);
/// A stack trace, as a thread leaves that dies while the program goes on.
bool tells_of_exception(std::string_view errors);
/// A sanitizer has found undefined behaviour.
bool tells_of_sanitizer(std::string_view errors);

/// The innermost line of `file` in a stack trace, or 0.
int line_of_crash(std::string_view errors, std::string_view file);
/// The line with a compiler's first error, from which its later ones may only follow; or nothing.
std::string_view first_error(std::string_view errors);
/// The lines of `file` that a compiler's errors name, in their order.
std::vector<int> lines_of_errors(std::string_view errors, std::string_view file);
/// The one line that says most, or else the last.
std::string cause_of_crash(std::string_view errors);

/// Puts `name` in place of each path that ends in `file`.
std::string with_users_name(std::string text, std::string_view file, const std::string& name);

}  // namespace gridstep
