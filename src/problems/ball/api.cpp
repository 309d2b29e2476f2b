// What <gridstep/ball.hpp> declares, and how the kit reaches the kernel.
#include <stdexcept>

#include "engine/model/json.hpp"
#include "kernels/ball/kernel.hpp"
#include "kernels/ball/parse.hpp"
#include "kit/messages.hpp"
#include "rules.hpp"

namespace gridstep::ball {
namespace {

void require_legal(const Input& input) {
  if (is_legal(input)) return;
  throw std::invalid_argument(
      "gridstep::ball: sides and distances must be 1 to 10^9, and the target on the grid");
}

class BallAnswer : public Answer {
 public:
  explicit BallAnswer(Result result) : result_(result) {}

  void write(const Sink& sink) const override { sink(line_of({result_.count()})); }

  Json final_state() const override {
    return {{"count", result_.count()},
            {"starts", result_.starts ? rect_json(*result_.starts, 0) : Json()}};
  }

 private:
  Result result_;
};

std::unique_ptr<Answer> solve_by_kernel(Scanner& scanner, const SolveOptions& options) {
  const VectorOps& ops = vector_ops_or_best(options.ops);
  Kernel kernel({});
  const auto start = [&](const Input& grid) -> QuerySink {
    kernel = Kernel(grid, ops);
    return [&kernel](std::span<const Query> queries) { kernel.add(queries); };
  };
  stream_input(scanner, streamed_queries, start, ops);
  return std::make_unique<BallAnswer>(kernel.result());
}

OpenedGame open_game(Scanner& scanner, int /*first_turn*/) {
  Input input = read_input(scanner, stored_queries);
  const int turns = static_cast<int>(input.queries.size());
  return {std::make_unique<Ball>(std::move(input)), turns};
}

std::vector<Limit> limits() {
  using gridstep::say::from_to;
  return {{say::sizes_limit, from_to(1, max_side), from_to(1, max_side)},
          {say::queries_limit, from_to(1, max_judge_queries), say::any_number(max_stored_queries)}};
}

/// The rules on the grid of `input`, for a caller that brings the queries one at a time.
Ball without_queries(const Input& input) {
  return Ball(Input{input.rows, input.cols, input.target, {}});
}

}  // namespace

Input input_of(const Record& input) {
  Input typed{input["n"], input["m"], input.cell("target"), {}};
  const std::vector<int> values = input.values("queries");
  for (std::size_t at = 0; at < values.size(); at += 2)
    typed.queries.push_back({static_cast<Command>(values[at]), values[at + 1]});
  return typed;
}

Record record_of(const Format& format, const Input& input) {
  std::vector<int> values;
  for (const Query query : input.queries)
    values.insert(values.end(), {number_of(query.command), query.distance});
  Record record(format);
  record.set("n", input.rows);
  record.set("m", input.cols);
  record.set("target", input.target);
  record.set("queries", values);
  return record;
}

void edit(Record& record, const std::function<void(Input&)>& change) {
  Input input = input_of(record);
  change(input);
  record = record_of(record.format(), input);
}

Result rewind(const Input& input) {
  const Ball end = played(Ball(input), static_cast<int>(input.queries.size()));
  return end.starts ? Result{end.starts->rect()} : Result{};
}

FastSolver fast_solver() { return {solve_by_kernel, open_game, limits}; }

FunctionCall function_call() {
  return {{"solution", 4, 2},
          [](const Format& format, Scanner& scanner) {
            return record_of(format, read_input(scanner, judge_queries));
          },
          [](const Record& input) { return to_text(input_of(input)); }};
}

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
  const Ball game = without_queries(input);
  for (const Query query : input.queries) start = game.roll_once(start, query);
  return start;
}

Rewind::Rewind(Input input) : input_(std::move(input)), state_{single_cell(input_.target)} {
  require_legal(input_);
}

bool Rewind::over() const { return !state_.starts || undone_ == input_.queries.size(); }

void Rewind::step() {
  if (!state_.starts || over()) return;
  Starts starts(*state_.starts);
  const Query query = input_.queries[input_.queries.size() - ++undone_];
  Interval& lines = starts.along(query.command);
  const std::optional<Interval> after = without_queries(input_).undo(lines, query).after;
  if (after) lines = *after;
  state_ = after ? Result{starts.rect()} : Result{};
}

}  // namespace gridstep::ball
