// A seed must keep its bytes in `gen`, so these draws, and their order, never change.
#include "rules.hpp"

namespace gridstep::ball {
namespace {

/// A random target nearly always answers 0, so most are where a real ball ends, or beside that.
void aim(Random& random, Input& input, int hit_percent) {
  const Cell anywhere{random.between(0, input.rows - 1), random.between(0, input.cols - 1)};
  input.target = roll(input, anywhere);
  if (random.percent(hit_percent)) return;
  const Cell beside = input.target + cell_at(random.between(0, 8), 3) - Cell{1, 1};
  const bool is_near = random.percent(50) && whole_grid(input.rows, input.cols).contains(beside);
  input.target = is_near ? beside : anywhere;
}

Input random_run(Random& random, Cell sides, int queries, int farthest, int hit_percent) {
  Input input{sides.row, sides.col, {}, {}};
  for (int at = 0; at < queries; ++at) {
    input.queries.push_back(
        {static_cast<Command>(random.between(0, 3)), random.between(1, farthest)});
  }
  aim(random, input, hit_percent);
  return input;
}

/// A number of any length, often a limit.
int any_scale(Random& random) {
  if (random.percent(25)) return max_side - random.between(0, 1);
  int top = 10;
  for (int digits = random.between(0, 8); digits > 0; --digits) top *= 10;
  return random.between(1, top);
}

/// Two pushes into a corner, so the answer is about the product of their distances.
Input corner_run(Random& random, int low, int high) {
  Input input{random.between(low, high) | 1, random.between(low, high) | 1, {}, {}};
  input.queries = {{static_cast<Command>(random.between(0, 1)), random.between(low, high) & ~1},
                   {static_cast<Command>(random.between(2, 3)), random.between(low, high) & ~1}};
  input.target = {input.queries[1].command == Command::up ? 0 : input.rows - 1,
                  input.queries[0].command == Command::left ? 0 : input.cols - 1};
  random.shuffle(input.queries);
  return input;
}

/// Few queries, though the numbers may be large: some mistakes show only then.
Input tiny_run(Random& random) {
  const int kind = random.between(0, 29);
  if (kind == 0) return corner_run(random, 50'000, 99'999);
  if (kind == 1) return corner_run(random, 100'000'000, max_side - 1);
  const Cell sides{random.between(1, 7), random.between(1, 7)};
  const int queries = random.pick({1, 1, 2, 2, 3, 3, 4});
  if (kind == 2) return random_run(random, {max_side, max_side}, 1, 9, 100);
  return random_run(random, sides, queries, random.pick({1, 3, 6}), 50);
}

Input small_run(Random& random) {
  const Cell sides{random.between(1, 12), random.between(1, 12)};
  const int queries = random.between(2, 12);
  return random_run(random, sides, queries, random.pick({2, 4, 12}), 60);
}

Input wide_run(Random& random) {
  const Cell sides{any_scale(random), any_scale(random)};
  const int queries = random.pick({2, 3, 5, 10, 100});
  return random_run(random, sides, queries, any_scale(random), 70);
}

Input whole_grid_run(Random& random) {
  Input input{
      max_side, max_side, {}, {{Command::right, max_distance}, {Command::down, max_distance}}};
  for (int more = random.between(0, 3); more > 0; --more) {
    input.queries.push_back({static_cast<Command>(random.between(0, 3)), any_scale(random)});
  }
  aim(random, input, 100);
  return input;
}

std::function<Input(Random&)> longest_run(int farthest) {
  return [farthest](Random& random) {
    return random_run(random, {max_side, max_side}, max_judge_queries, farthest, 100);
  };
}

auto recorded(std::function<Input(Random&)> make) {
  return [make = std::move(make)](const Format& format, Random& random) {
    return record_of(format, make(random));
  };
}

}  // namespace

std::vector<Generator> generators() {
  return {{"tiny", Size::tiny, 100, recorded(tiny_run)},
          {"small", Size::small, 200, recorded(small_run)},
          {"huge-odd-answer", Size::large, 6,
           recorded([](Random& random) { return corner_run(random, 100'000'000, max_side - 1); })},
          {"whole-grid", Size::large, 6, recorded(whole_grid_run)},
          {"wide", Size::large, 100, recorded(wide_run)},
          {"long-short-steps", Size::max, 1, recorded(longest_run(1'000'000))},
          {"long-far-steps", Size::max, 1, recorded(longest_run(max_distance))}};
}

}  // namespace gridstep::ball
