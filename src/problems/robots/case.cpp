#include "problems/robots/case.hpp"

#include "model/shrinker.hpp"

namespace gridstep::robots {
namespace {

class RobotsCase : public CaseOf<Input> {
 public:
  using CaseOf::CaseOf;

  std::string text() const override { return to_text(input); }
  std::string answer() const override { return answer_text(input, solve(input)); }
  int turns() const override { return static_cast<int>(input.moves.size()); }
  void shrink(const ShrinkGoal& goal) const override { robots::shrink(input, goal); }

  CasePtr with_turns(int count) const override {
    Input cut = input;
    cut.moves.resize(count);
    return make_case(std::move(cut));
  }

  Weight weight() const override {
    return {input.rows * input.cols + turns(), input.rows, std::ssize(input.robots),
            turns() - std::ranges::count(input.moves, '5')};
  }

  std::vector<Message> traits() const override {
    constexpr int few = 6;
    std::vector<Message> found;
    if (input.rows > few) found.push_back(gridstep::say::value_is("R", input.rows));
    if (input.cols > few) found.push_back(gridstep::say::value_is("C", input.cols));
    if (turns() > few) found.push_back(gridstep::say::has_turns(turns()));
    return found;
  }

  CasePtr nudged(Random& random) const override {
    Input near = input;
    const auto key = static_cast<char>(random.between('1', '9'));
    const std::size_t piece = random.next() % (near.robots.size() + 1);
    Cell& cell = piece < near.robots.size() ? near.robots[piece] : near.player;
    switch (random.between(0, 4)) {
      case 0: near.rows = near.cols = std::max(near.rows, near.cols); break;
      case 1: near.moves[random.next() % near.moves.size()] = key; break;
      case 2: near.moves += key; break;
      default: cell = cell + key_offset(key);
    }
    return case_if_legal(near);
  }
};

}  // namespace

CasePtr make_case(Input input) {
  std::ranges::sort(input.robots);  // As a parser would give them.
  return std::make_shared<RobotsCase>(std::move(input));
}

}  // namespace gridstep::robots
