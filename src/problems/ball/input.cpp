#include "problems/ball/input.hpp"

#include <fmt/compile.h>

namespace gridstep::ball {

bool is_legal(const Input& input, Scope scope) {
  const auto is_query = [](const Query& query) {
    return number_of(query.command) >= 0 && number_of(query.command) <= 3 && query.distance >= 1 &&
           query.distance <= max_distance;
  };
  const auto count = std::ssize(input.queries);
  return std::min(input.rows, input.cols) >= 1 && std::max(input.rows, input.cols) <= max_side &&
         whole_grid(input.rows, input.cols).contains(input.target) &&
         (scope == Scope::engine || (count >= 1 && count <= max_judge_queries)) &&
         std::ranges::all_of(input.queries, is_query);
}

std::string answer_text(const Result& result) { return std::to_string(result.count()) + "\n"; }

std::string to_text(const Input& input) {
  std::string text =
      fmt::format("{}, {}, {}, {}, [", input.rows, input.cols, input.target.row, input.target.col);
  for (const Query& query : input.queries) {
    if (text.back() != '[') text += ", ";
    text += fmt::format(FMT_COMPILE("[{}, {}]"), number_of(query.command), query.distance);
  }
  return text + "]\n";
}

std::string to_plain_text(const Input& input) {
  std::string text = fmt::format("{} {} {} {} {}\n", input.rows, input.cols, input.target.row,
                                 input.target.col, input.queries.size());
  for (const Query& query : input.queries) {
    text += fmt::format(FMT_COMPILE("{} {}\n"), number_of(query.command), query.distance);
  }
  return text;
}

}  // namespace gridstep::ball
