// What <gridstep/ball.hpp> declares.
#include <stdexcept>

#include "problems/ball/kernel.hpp"
#include "problems/ball/parse.hpp"
#include "problems/ball/reference.hpp"

namespace gridstep::ball {
namespace {

void require_legal(const Input& input) {
  if (is_legal(input, Scope::engine)) return;
  throw std::invalid_argument(
      "gridstep::ball: sides and distances must be 1 to 10^9, and the target on the grid");
}

}  // namespace

Input parse(std::string_view text) {
  Scanner scanner(text_source(text));
  return read_input(scanner, stored_queries);
}

Result solve(const Input& input) {
  require_legal(input);
  Kernel kernel(input);
  kernel.add(input.queries);
  return kernel.result();
}

Cell roll(const Input& input, Cell start) {
  require_legal(input);
  if (!whole_grid(input.rows, input.cols).contains(start)) {
    throw std::invalid_argument("gridstep::ball: the start must be on the grid");
  }
  for (const Query query : input.queries) start = roll_once(input, start, query);
  return start;
}

Rewind::Rewind(Input input) : input_(std::move(input)), state_{single_cell(input_.target)} {
  require_legal(input_);
}

bool Rewind::over() const { return !state_.starts || undone_ == input_.queries.size(); }

void Rewind::step() {
  if (!state_.starts || over()) return;
  Starts starts = starts_of(*state_.starts);
  const Query query = input_.queries[input_.queries.size() - ++undone_];
  state_ = undo_query(input_, starts, query, {}).after ? result_of(starts) : Result{};
}

}  // namespace gridstep::ball
