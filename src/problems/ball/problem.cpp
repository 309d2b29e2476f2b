#include "problems/ball/problem.hpp"

#include "model/json.hpp"
#include "problems/ball/case.hpp"
#include "problems/ball/kernel.hpp"
#include "problems/ball/messages.hpp"
#include "problems/ball/parse.hpp"
#include "problems/ball/scene.hpp"

namespace gridstep::ball {
namespace {

class BallAnswer : public Answer {
 public:
  explicit BallAnswer(Result result) : result_(result) {}

  void write(const Sink& sink) const override { sink(answer_text(result_)); }

  Json final_state() const override {
    return {{"count", result_.count()},
            {"starts", result_.starts ? rect_json(*result_.starts, 0) : Json()}};
  }

 private:
  Result result_;
};

class BallProblem : public Problem {
 public:
  std::vector<std::string_view> names() const override { return {"ball", "87391"}; }
  int origin() const override { return 0; }

  Statement statement() const override {
    using gridstep::say::from_to;
    return {
        say::title,
        say::source,
        say::setting,
        {say::rules.begin(), say::rules.end()},
        say::input_format,
        say::output_format,
        {{say::sizes_limit, from_to(1, max_side), from_to(1, max_side)},
         {say::queries_limit, from_to(1, max_judge_queries), say::any_number(max_stored_queries)}}};
  }

  std::vector<std::string_view> samples() const override {
    return {"2, 2, 0, 0, [[2, 1], [0, 1], [1, 1], [0, 1], [2, 1]]\n",
            "2, 5, 0, 1, [[3, 1], [2, 2], [1, 1], [2, 3], [0, 1], [2, 1]]\n"};
  }

  std::unique_ptr<Answer> solve(Scanner& scanner, const SolveOptions& options) const override {
    Kernel kernel({});
    const auto start = [&](const Input& grid) -> QuerySink {
      kernel = Kernel(grid, *options.ops);
      return [&kernel](std::span<const Query> queries) { kernel.add(queries); };
    };
    stream_input(scanner, streamed_queries, start, *options.ops);
    return std::make_unique<BallAnswer>(kernel.result());
  }

  /// The judge calls a function, so there is no layout to be strict about.
  void validate(std::string_view text) const override {
    Scanner scanner(text_source(text));
    read_input(scanner, judge_queries);
  }

  void trace(Scanner& scanner, const TraceOptions& options, const FrameSink& sink) const override {
    narrate(read_input(scanner, stored_queries), options, sink);
  }

  CasePtr read_case(Scanner& scanner) const override {
    return make_case(read_input(scanner, judge_queries));
  }
  std::vector<Family> families() const override { return ball::families(); }
  std::vector<Mistake> mistakes() const override { return ball::mistakes(); }
  Allowance allowance() const override { return {2, 512}; }
  std::optional<Signature> signature() const override { return Signature{"solution", 4, 2}; }
};

}  // namespace

const Problem& problem() {
  static const BallProblem instance;
  return instance;
}

}  // namespace gridstep::ball
