// Inputs whose answers are seldom 0, with numbers of every length.
#include "rules.hpp"

namespace gridstep::ball {
namespace {

/// A random target nearly always answers 0, so most are where a real ball ends, or beside that.
void aim(Random& random, Input& input, int hit_percent) {
  const Cell anywhere{random.between(0, input.rows - 1), random.between(0, input.cols - 1)};
  input.target = roll(input, anywhere);
  if (random.percent(hit_percent)) return;
  const Cell beside = input.target + Cell{random.between(-1, 1), random.between(-1, 1)};
  const bool is_near = random.percent(50) && whole_grid(input.rows, input.cols).contains(beside);
  input.target = is_near ? beside : anywhere;
}

/// A number of any length, often a limit.
int any_scale(Random& random) {
  if (random.percent(25)) return max_side - random.between(0, 1);
  int top = 10;
  for (int digits = random.between(0, 8); digits > 0; --digits) top *= 10;
  return random.between(1, top);
}

struct Recipe {
  Cell sides;
  int queries;
  int farthest;
  int hit_percent;
};

// Braces evaluate in order, so these may draw more than once.
Recipe recipe_for(Size size, Random& random) {
  if (size == Size::tiny) {
    const Cell sides{random.between(1, 7), random.between(1, 7)};
    return {sides, random.pick({1, 1, 2, 2, 3, 3, 4}), random.pick({1, 3, 6}), 50};
  }
  if (size == Size::small) {
    const Cell sides{random.between(1, 12), random.between(1, 12)};
    return {sides, random.between(2, 12), random.pick({2, 4, 12}), 60};
  }
  if (size == Size::max)
    return {{max_side, max_side}, max_judge_queries, random.pick({1'000'000, max_distance}), 100};
  const Cell sides{any_scale(random), any_scale(random)};
  return {sides, random.pick({2, 3, 5, 10, 100}), any_scale(random), 70};
}

Record follow(const Recipe& recipe, const Format& format, Random& random) {
  Input input{recipe.sides.row, recipe.sides.col, {}, {}};
  for (int at = 0; at < recipe.queries; ++at) {
    input.queries.push_back(
        {static_cast<Command>(random.between(0, 3)), random.between(1, recipe.farthest)});
  }
  aim(random, input, recipe.hit_percent);
  return record_of(format, input);
}

Record make_input(const Format& format, Random& random, Size size) {
  return follow(recipe_for(size, random), format, random);
}

Record wide_grid(const Format& format, Random& random) {
  return make_input(format, random, Size::large);
}

/// Two pushes into a corner. The answer is odd, and about the product of their distances.
Record into_corner(const Format& format, Random& random, int low, int high) {
  Input input{random.between(low, high) | 1, random.between(low, high) | 1, {}, {}};
  input.queries = {{static_cast<Command>(random.between(0, 1)), random.between(low, high) & ~1},
                   {static_cast<Command>(random.between(2, 3)), random.between(low, high) & ~1}};
  input.target = {input.queries[1].command == Command::up ? 0 : input.rows - 1,
                  input.queries[0].command == Command::left ? 0 : input.cols - 1};
  random.shuffle(input.queries);
  return record_of(format, input);
}

Record past_a_double(const Format& format, Random& random) {
  return into_corner(format, random, 100'000'000, max_side - 1);
}

/// Few queries and large numbers: an answer past 32 bits or past a double, or a vast grid.
Record large_numbers(const Format& format, Random& random) {
  if (random.percent(33)) return into_corner(format, random, 50'000, 99'999);
  if (random.percent(50)) return past_a_double(format, random);
  return follow({{max_side, max_side}, 1, 9, 100}, format, random);
}

/// Every cell is a start, which gives the largest answer.
Record every_start(const Format& format, Random& random) {
  Input input{
      max_side, max_side, {}, {{Command::right, max_distance}, {Command::down, max_distance}}};
  for (int more = random.between(0, 3); more > 0; --more)
    input.queries.push_back({static_cast<Command>(random.between(0, 3)), any_scale(random)});
  aim(random, input, 100);
  return record_of(format, input);
}

}  // namespace

std::vector<Generator> generators() {
  std::vector<Generator> all = own_generators(make_input);
  mix_in(all.front(), 10, large_numbers);
  add_generators(all, {{"huge-odd-answer", Size::large, 6, past_a_double},
                       {"every-start", Size::large, 6, every_start},
                       {"wide", Size::large, 76, wide_grid}});
  return all;
}

}  // namespace gridstep::ball
