#include "engine/model/compare.hpp"

#include <algorithm>

#include "core/unicode.hpp"

namespace gridstep {

std::vector<std::string_view> output_lines(std::string_view output) {
  std::vector<std::string_view> lines = split_lines(output);
  for (std::string_view& line : lines) {
    if (line.ends_with('\r')) line.remove_suffix(1);
    line = line.substr(0, line.find_last_not_of(' ') + 1);
  }
  return lines;
}

bool same_output(std::string_view actual, std::string_view expected) {
  return actual == expected || output_lines(actual) == output_lines(expected);
}

std::string without_blank_end(std::string output) {
  const std::size_t last_end = output.find('\n', output.find_last_not_of(" \r\n") + 1);
  if (last_end != std::string::npos) output.resize(last_end + 1);
  return output;
}

bool has_answer_among_more(std::string_view actual, std::string_view expected) {
  const std::vector<std::string_view> lines = output_lines(actual);
  const std::vector<std::string_view> wanted = output_lines(expected);
  std::size_t found = 0;
  for (const std::string_view line : lines)
    found += found < wanted.size() && line == wanted[found] ? 1 : 0;
  return found == wanted.size() && lines.size() > wanted.size();
}

}  // namespace gridstep
