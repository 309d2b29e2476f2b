#include "check/error_text.hpp"

#include <algorithm>
#include <charconv>

#include "core/unicode.hpp"

namespace gridstep {
namespace {

constexpr auto nowhere = std::string_view::npos;

bool is_python_trace(std::string_view errors) {
  return errors.find("Traceback (most recent call last)") != nowhere;
}

/// As in "TypeError: ..." and "Exception in thread ...".
bool names_an_exception(std::string_view line) {
  const std::string_view first = line.substr(0, line.find_first_of(" :"));
  return first.ends_with("Error") || first.ends_with("Exception");
}

}  // namespace

bool has_any(std::string_view text, std::initializer_list<std::string_view> marks) {
  return std::ranges::any_of(marks,
                             [text](std::string_view mark) { return text.find(mark) != nowhere; });
}

bool tells_of_no_memory(std::string_view errors) {
  if (is_python_trace(errors)) return cause_of_crash(errors).starts_with("MemoryError");
  return has_any(errors, {"std::bad_alloc", "OutOfMemoryError", "heap out of memory",
                          "Array buffer allocation failed", "invalid size error"});
}

bool tells_of_full_disk(std::string_view errors) {
  return has_any(errors, {"No space left on device", "Disk quota exceeded"});
}

bool tells_of_broken_tool(std::string_view errors) {
  return has_any(
      errors,
      {"error while loading shared libraries", "Killed signal terminated program",
       "internal compiler error", "cannot execute '", "cannot execute ‘",
       "vfork: Resource temporarily unavailable", "cannot find crt1.o", "cannot find Scrt1.o",
       "Error occurred during initialization of VM", "insufficient memory for the Java Runtime"});
}

bool tells_of_exception(std::string_view errors) {
  return is_python_trace(errors) || std::ranges::any_of(split_lines(errors), names_an_exception);
}

bool tells_of_sanitizer(std::string_view errors) {
  return has_any(errors, {": runtime error: ", "ERROR: AddressSanitizer: "});
}

int line_of_crash(std::string_view errors, std::string_view file) {
  const bool python = is_python_trace(errors);
  const std::string mark = std::string(file) + (python ? "\", line " : ":");
  const std::size_t at = python ? errors.rfind(mark) : errors.find(mark);
  int line = 0;
  if (at != nowhere)
    std::from_chars(errors.data() + at + mark.size(), errors.data() + errors.size(), line);
  return line;
}

std::string_view first_error(std::string_view errors) {
  for (const std::string_view line : split_lines(errors)) {
    if (has_any(line, {"error: "})) return line;
  }
  return {};
}

std::vector<int> lines_of_errors(std::string_view errors, std::string_view file) {
  std::vector<int> lines;
  for (const std::string_view text : split_lines(errors)) {
    const std::size_t at = text.find(file);
    if (at == nowhere || has_any(text, {": note: "})) continue;
    const std::string_view rest = text.substr(at + file.size());
    const std::size_t gap =
        rest.starts_with("\", line ") ? 8 : std::min<std::size_t>(1, rest.size());
    if (int line = 0;
        std::from_chars(rest.data() + gap, rest.data() + rest.size(), line).ec == std::errc())
      lines.push_back(line);
  }
  return lines;
}

std::string cause_of_crash(std::string_view errors) {
  std::vector<std::string_view> lines = split_lines(errors);
  std::erase(lines, "");
  if (lines.empty()) return "";
  if (is_python_trace(errors)) {
    // The exception ends the last trace, whose other lines are indented. A thread may print after
    // it.
    const auto trace = std::ranges::find_if(lines.rbegin(), lines.rend(), is_python_trace).base();
    const auto cause = std::find_if(trace, lines.end(), [](auto line) { return line[0] != ' '; });
    return std::string(cause == lines.end() ? lines.back() : *cause);
  }
  for (const std::string_view line : lines) {
    // Java wraps what a static initialiser throws, and tells it further down.
    if (line.ends_with("ExceptionInInitializerError")) continue;
    if (line.starts_with("Caused by: ")) return std::string(line.substr(line.find(':') + 2));
    for (const std::string_view mark :
         {"runtime error: ", "Assertion ", "terminate called ", "ERROR: AddressSanitizer: "}) {
      const std::size_t at = line.find(mark);
      if (at == nowhere) continue;
      const std::string_view cause = line.substr(mark.ends_with(": ") ? at + mark.size() : at);
      return std::string(
          cause.substr(0, std::min(cause.find(" on address"), cause.find(" on unknown address"))));
    }
    // Java opens with: Exception in thread "main"
    if (line.starts_with("Exception in thread \"") && line.find("\" ") != nowhere)
      return std::string(line.substr(line.find("\" ") + 2));
    if (names_an_exception(line)) return std::string(line);
  }
  return std::string(lines.back());
}

std::string with_users_name(std::string text, std::string_view file, const std::string& name) {
  for (std::size_t at = 0; !file.empty() && (at = text.find(file, at)) != nowhere;
       at += name.size()) {
    const std::size_t end = at + file.size();
    if (at > 0 && (text[at - 1] == '/' || text[at - 1] == '\\'))
      at = text.find_last_of(" \"(\n", at) + 1;  // 0 if there is none.
    text.replace(at, end - at, name);
  }
  return text;
}

}  // namespace gridstep
