#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace gridstep {

/// The lines, without what a comparison forgives: CRLF, trailing spaces and the final newline.
std::vector<std::string_view> output_lines(std::string_view output);

bool same_output(std::string_view actual, std::string_view expected);

/// Whether the right lines are all there, in order, among others.
bool has_answer_among_more(std::string_view actual, std::string_view expected);
std::string without_blank_end(std::string output);

}  // namespace gridstep
