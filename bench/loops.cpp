// The inner loops, at each vector width that this machine runs. The scalar one is the yardstick.
#include <benchmark/benchmark.h>

#include "core/random.hpp"
#include "kernels/ball/input.hpp"
#include "kernels/maze/wall_grid.hpp"
#include "kernels/robots/input.hpp"
#include "problems/catalog.hpp"
#include "problems/robots/rules.hpp"

namespace gridstep {
namespace {

const VectorOps& ops_of(benchmark::State& state) {
  const VectorOps& ops = *runnable_vector_ops()[state.range(0)];
  state.SetLabel(std::to_string(ops.bits) + " bits");
  return ops;
}

void every_width(benchmark::internal::Benchmark* benchmark) {
  benchmark->DenseRange(0, static_cast<int>(runnable_vector_ops().size()) - 1);
  benchmark->Unit(benchmark::kMicrosecond);
}

template <typename Read>
void time_reading(benchmark::State& state, const std::string& text, Read read) {
  const VectorOps& ops = ops_of(state);
  while (state.KeepRunning()) {
    Scanner scanner(text_source(text));
    benchmark::DoNotOptimize(read(scanner, ops));
  }
  state.SetBytesProcessed(state.iterations() * std::ssize(text));
}

void read_robots_board(benchmark::State& state) {
  Random random(1);
  time_reading(
      state, robots::to_text(robots::random_game(random, {1000, 1000, 30, 1})),
      [](Scanner& scanner, const VectorOps& ops) { return robots::read_input(scanner, ops); });
}

void solve_ball_queries(benchmark::State& state) {
  Random random(1);
  ball::Input input{ball::max_side, ball::max_side, {}, {}};
  while (std::ssize(input.queries) < ball::max_judge_queries) {
    const int longest = random.pick({10, 1000, 1'000'000});
    input.queries.push_back(
        {static_cast<ball::Command>(random.between(0, 3)), random.between(1, longest)});
  }
  time_reading(state, ball::to_text(input), [](Scanner& scanner, const VectorOps& ops) {
    return find_problem("ball")->solve(scanner, {.ops = &ops});
  });
}

/// The square is walled anew each time, since rotations wear it away.
void rotate_walled_square(benchmark::State& state) {
  constexpr int side = 500;
  const VectorOps& ops = ops_of(state);
  maze::WallGrid walls(side);
  while (state.KeepRunning()) {
    for (int row = 0; row < side; ++row) std::fill_n(walls.at({row, 0}), side, 9);
    walls.rotate(whole_grid(side, side), ops);
  }
  state.SetBytesProcessed(state.iterations() * side * side);
}

BENCHMARK(read_robots_board)->Apply(every_width);
BENCHMARK(solve_ball_queries)->Apply(every_width);
BENCHMARK(rotate_walled_square)->Apply(every_width);

}  // namespace
}  // namespace gridstep
