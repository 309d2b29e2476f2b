#include "kernels/ball/input.hpp"

#include <fmt/compile.h>

namespace gridstep::ball {

bool is_legal(const Input& input) {
  const auto is_query = [](const Query& query) {
    return number_of(query.command) >= 0 && number_of(query.command) <= 3 && query.distance >= 1 &&
           query.distance <= max_distance;
  };
  return std::min(input.rows, input.cols) >= 1 && std::max(input.rows, input.cols) <= max_side &&
         whole_grid(input.rows, input.cols).contains(input.target) &&
         std::ranges::all_of(input.queries, is_query);
}

std::string to_text(const Input& input) {
  std::string text =
      fmt::format("{}, {}, {}, {}, [", input.rows, input.cols, input.target.row, input.target.col);
  for (const Query& query : input.queries) {
    if (text.back() != '[') text += ", ";
    text += fmt::format(FMT_COMPILE("[{}, {}]"), number_of(query.command), query.distance);
  }
  return text + "]\n";
}

}  // namespace gridstep::ball
