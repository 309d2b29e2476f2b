#include "problems/maze/problem.hpp"

#include "core/layout.hpp"
#include "model/json.hpp"
#include "model/messages.hpp"
#include "problems/maze/case.hpp"
#include "problems/maze/kernel.hpp"
#include "problems/maze/messages.hpp"
#include "problems/maze/parse.hpp"
#include "problems/maze/scene.hpp"

namespace gridstep::maze {
namespace {

class MazeAnswer : public Answer {
 public:
  MazeAnswer(PackedInput input, const SolveOptions& options) : game_(std::move(input), options) {}

  void write(const Sink& sink) const override { sink(answer_text(game_.result())); }

  Json final_state() const override {
    Json runners = Json::array();
    for (const Cell runner : game_.runners()) runners.push_back(cell_json(runner, 1));
    Json walls = Json::array();
    const WallGrid& grid = game_.walls();
    for (int row = 0; row < grid.size(); ++row) {
      std::string digits(grid.at({row, 0}), grid.at({row, grid.size()}));
      for (char& digit : digits) digit += '0';
      walls.push_back(std::move(digits));
    }
    return {{"steps", game_.result().steps},
            {"seconds_played", game_.seconds_played()},
            {"exit", cell_json(game_.result().exit, 1)},
            {"runners", std::move(runners)},
            {"walls", std::move(walls)}};
  }

 private:
  Kernel game_;
};

class MazeProblem : public Problem {
 public:
  std::vector<std::string_view> names() const override { return {"maze", "maze-runner"}; }
  int origin() const override { return 1; }

  Statement statement() const override {
    using gridstep::say::from_to;
    constexpr Limits judge = limits_of(Scope::judge);
    constexpr Limits engine = limits_of(Scope::engine);
    return {
        say::title,
        say::source,
        say::setting,
        {say::rules.begin(), say::rules.end()},
        say::input_format,
        say::output_format,
        {{"N", from_to(judge.min_size, judge.max_size), from_to(engine.min_size, engine.max_size)},
         {"M", from_to(1, judge.runners), from_to(1, engine.runners)},
         {"K", from_to(1, judge.seconds), from_to(1, engine.seconds)}}};
  }

  std::vector<std::string_view> samples() const override {
    return {"5 3 8\n0 0 0 0 1\n9 2 2 0 0\n0 1 0 1 0\n0 0 0 1 0\n0 0 0 0 0\n1 3\n3 1\n3 5\n3 3\n"};
  }

  std::unique_ptr<Answer> solve(Scanner& scanner, const SolveOptions& options) const override {
    return std::make_unique<MazeAnswer>(read_input(scanner, Scope::engine, *options.ops), options);
  }

  void validate(std::string_view text) const override {
    Scanner scanner(text_source(text));
    require_exact_layout(text, to_text(unpack(read_input(scanner, Scope::judge))));
  }

  void trace(Scanner& scanner, const TraceOptions& options, const FrameSink& sink) const override {
    narrate(unpack(read_input(scanner, Scope::engine)), options, sink);
  }

  CasePtr read_case(Scanner& scanner) const override {
    return make_case(unpack(read_input(scanner, Scope::judge)));
  }
  std::vector<Family> families() const override { return maze::families(); }
  std::vector<Mistake> mistakes() const override { return maze::mistakes(); }
  Allowance allowance() const override { return {1, 256, true}; }
};

}  // namespace

const Problem& problem() {
  static const MazeProblem instance;
  return instance;
}

}  // namespace gridstep::maze
