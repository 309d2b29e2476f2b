#include "problems/maze/case.hpp"

#include <numeric>

#include "model/shrinker.hpp"
#include "problems/maze/mistake_messages.hpp"
#include "problems/maze/reference.hpp"

namespace gridstep::maze {
namespace {

void widen(Input& input) {
  for (int row = input.size; row > 0; --row) {
    input.walls.insert(input.walls.begin() + std::ptrdiff_t{row} * input.size, 0);
  }
  ++input.size;
  input.walls.resize(flat_index({input.size, 0}, input.size));
}

class MazeCase : public CaseOf<Input> {
 public:
  using CaseOf::CaseOf;

  std::string text() const override { return to_text(input); }
  std::string answer() const override { return answer_text(result_of(play(input))); }
  int turns() const override { return input.seconds; }
  void shrink(const ShrinkGoal& goal) const override { maze::shrink(input, goal); }

  CasePtr with_turns(int count) const override {
    Input cut = input;
    cut.seconds = count;
    return make_case(cut);
  }

  Weight weight() const override {
    int spread = 0;
    for (const Cell runner : input.runners) spread += manhattan(runner, input.exit);
    return {input.size,
            input.seconds + std::ssize(input.runners),
            input.seconds,
            std::ssize(input.walls) - std::ranges::count(input.walls, 0),
            std::accumulate(input.walls.begin(), input.walls.end(), 0),
            spread};
  }

  std::vector<Message> traits() const override {
    constexpr int few = 3;
    std::vector<Message> found;
    if (input.size > limits_of(Scope::judge).min_size)
      found.push_back(gridstep::say::value_is("N", input.size));
    if (input.runners.size() > few)
      found.push_back(gridstep::say::value_is("M", input.runners.size()));
    if (input.seconds > few) found.push_back(gridstep::say::value_is("K", input.seconds));
    // A wall must outlast the rotations to matter, so that much strength says nothing.
    const int strongest = std::ranges::max(input.walls);
    if (strongest > 0)
      found.push_back(strongest > input.seconds ? say::has_strength(strongest) : say::has_wall);
    return found;
  }

  CasePtr nudged(Random& random) const override {
    Input near = input;
    const auto shift = [&random](Cell& cell) {
      cell = cell + cell_at(random.between(0, 8), 3) - Cell{1, 1};
    };
    switch (random.between(0, 4)) {
      case 0: shift(near.exit); break;
      case 1: widen(near); break;
      case 2: near.seconds += random.pick({-1, 1}); break;
      default: shift(near.runners[random.next() % near.runners.size()]);
    }
    return case_if_legal(near);
  }
};

}  // namespace

CasePtr make_case(Input input) { return std::make_shared<MazeCase>(std::move(input)); }

}  // namespace gridstep::maze
