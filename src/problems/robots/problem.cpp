#include "problems/robots/problem.hpp"

#include "core/layout.hpp"
#include "model/json.hpp"
#include "model/messages.hpp"
#include "problems/robots/case.hpp"
#include "problems/robots/kernel.hpp"
#include "problems/robots/messages.hpp"
#include "problems/robots/parse.hpp"
#include "problems/robots/scene.hpp"

namespace gridstep::robots {
namespace {

class RobotsAnswer : public Answer {
 public:
  explicit RobotsAnswer(PackedState state) : state_(std::move(state)) {}

  void write(const Sink& sink) const override {
    state_.lost ? sink(loss_text(state_.moves_made)) : write_board(state_.board, sink);
  }

  Json final_state() const override {
    std::string board;
    write_board(state_.board, [&board](std::string_view piece) { board += piece; });
    return {{"lost", state_.lost},
            {"moves_made", state_.moves_made},
            {"player", cell_json(state_.board.player, 1)},
            {"board", split_lines(board)}};
  }

 private:
  PackedState state_;
};

class RobotsProblem : public Problem {
 public:
  std::vector<std::string_view> names() const override { return {"robots", "8972"}; }
  int origin() const override { return 1; }

  Statement statement() const override {
    using gridstep::say::from_to;
    constexpr Limits judge = limits_of(Scope::judge);
    constexpr Limits engine = limits_of(Scope::engine);
    return {say::title,
            say::source,
            say::setting,
            {say::rules.begin(), say::rules.end()},
            say::input_format,
            say::output_format,
            {{"R, C", from_to(1, judge.side), "R × C ≤ " + Message(engine.cells)},
             {say::moves_limit, from_to(1, judge.moves), from_to(1, engine.moves)}}};
  }

  std::vector<std::string_view> samples() const override {
    return {"4 5\nI....\n.....\n.R.R.\n.....\n6\n",
            "9 10\n..........\n.........R\n..........\nR.........\nR...I.....\nR.........\n"
            "..........\n.........R\n....R.....\n5558888\n",
            "12 8\n...I....\n........\n........\n........\n........\nRR......\n......RR\n"
            "R......R\n........\n........\n........\n...R....\n66445394444162\n"};
  }

  std::unique_ptr<Answer> solve(Scanner& scanner, const SolveOptions& options) const override {
    const PackedInput input = read_input(scanner, Scope::engine, *options.ops);
    return std::make_unique<RobotsAnswer>(run_kernel(input.board, input.moves));
  }

  void validate(std::string_view text) const override {
    Scanner scanner(text_source(text));
    require_exact_layout(text, to_text(unpack(read_input(scanner, Scope::judge))));
  }

  void trace(Scanner& scanner, const TraceOptions& options, const FrameSink& sink) const override {
    narrate(read_input(scanner, Scope::engine), options, sink);
  }

  CasePtr read_case(Scanner& scanner) const override {
    return make_case(unpack(read_input(scanner, Scope::judge)));
  }
  std::vector<Family> families() const override { return robots::families(); }
  std::vector<Mistake> mistakes() const override { return robots::mistakes(); }
  Allowance allowance() const override { return {1, 128}; }
};

}  // namespace

const Problem& problem() {
  static const RobotsProblem instance;
  return instance;
}

}  // namespace gridstep::robots
