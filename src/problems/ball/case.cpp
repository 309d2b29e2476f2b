#include "problems/ball/case.hpp"

#include "model/shrinker.hpp"
#include "problems/ball/mistake_messages.hpp"

namespace gridstep::ball {
namespace {

class BallCase : public CaseOf<Input> {
 public:
  using CaseOf::CaseOf;

  std::string text() const override { return to_text(input); }
  std::string program_input() const override { return to_plain_text(input); }
  std::string answer() const override { return answer_text(solve(input)); }
  int turns() const override { return static_cast<int>(input.queries.size()); }
  void shrink(const ShrinkGoal& goal) const override { ball::shrink(input, goal); }

  CasePtr with_turns(int count) const override {
    return make_case(
        {input.rows, input.cols, input.target, {input.queries.end() - count, input.queries.end()}});
  }

  Weight weight() const override {
    std::int64_t travel = 0;
    for (const Query& query : input.queries) travel += query.distance;
    return {turns(), std::int64_t{input.rows} + input.cols, travel,
            std::int64_t{input.target.row} + input.target.col};
  }

  std::vector<Message> traits() const override {
    constexpr int few = 9;
    std::vector<Message> found;
    if (input.rows > few) found.push_back(gridstep::say::value_is("n", input.rows));
    if (input.cols > few) found.push_back(gridstep::say::value_is("m", input.cols));
    if (turns() > few / 2) found.push_back(say::has_queries(turns()));
    return found;
  }

  CasePtr nudged(Random& random) const override {
    Input near = input;
    Query& query = near.queries[random.next() % near.queries.size()];
    const int step = random.pick({-1, 1});
    switch (random.between(0, 4)) {
      case 0: near.target.row += step; break;
      case 1: near.target.col += step; break;
      case 2: query.command = static_cast<Command>(random.between(0, 3)); break;
      case 3: (step < 0 ? near.rows : near.cols) += 1; break;
      default: query.distance += step;
    }
    return case_if_legal(near);
  }
};

}  // namespace

CasePtr make_case(Input input) { return std::make_shared<BallCase>(std::move(input)); }

}  // namespace gridstep::ball
