#include "engine/search/chance.hpp"

#include "core/random.hpp"

namespace gridstep {
namespace {

// Two strings keep their order under all of six further seeds once in 64 times.
constexpr std::size_t hash_seed_count = 6;
constexpr std::uint32_t usual_hash_seed = 0;
constexpr int repeats_to_look = 3;
constexpr int repeats_on_a_suspicion = 20;
constexpr std::size_t warm_runs_under_a_seed = 40;
constexpr std::size_t plain_runs_under_a_seed = 8;

Chance chance_in_repeats(Trials& trials, const Trial& failure, int repeats) {
  Chance chance = Chance::none;
  for (int repeat = 0; repeat < repeats; ++repeat) {
    const Trial again = trials.repeat(failure);
    if (!again.failed()) return Chance::fails_sometimes;
    if (should_be_repeatable(again) && !again.outcome.is_like(failure.outcome))
      chance = Chance::fails_in_several_ways;
    if (chance != Chance::none && repeat + 1 >= repeats_to_look) break;
  }
  return chance;
}

/// Repeats in the warm runner are cheap, so those come first.
Chance chance_in_runs(Trials& trials, const Trial& first, const Trial& confirmed) {
  if (first.outcome.was_fresh || !should_be_repeatable(first))
    return chance_in_repeats(trials, confirmed, repeats_to_look);
  const bool is_steady = chance_in_repeats(trials, first, repeats_to_look) == Chance::none;
  if (is_steady && first.outcome.is_like(confirmed.outcome)) return Chance::none;
  const Chance chance =
      chance_in_repeats(trials, confirmed, is_steady ? repeats_to_look : repeats_on_a_suspicion);
  if (chance == Chance::none) trials.stop_warm();
  return chance;
}

/// Why an input has failed under one hash seed and passed under another. A solution that tosses a
/// coin would follow the seeds through all these rounds once in a thousand times.
Chance cause_between(Trials& trials, const Trial& failure, std::uint32_t failing_seed,
                     std::uint32_t passing_seed) {
  const int rounds = failure.was_stopped() ? 1 : 5;
  for (int round = 0; round < rounds; ++round) {
    if (!trials.repeat(failure, failing_seed).failed() ||
        trials.repeat(failure, passing_seed).failed())
      return Chance::fails_sometimes;
  }
  return Chance::set_order;
}

}  // namespace

bool should_be_repeatable(const Trial& failure) {
  return failure.verdict() == Verdict::wrong_answer || failure.verdict() == Verdict::runtime_error;
}

std::vector<std::uint32_t> hash_seeds_from(std::uint64_t seed) {
  Random random(seed);
  std::vector<std::uint32_t> seeds(hash_seed_count);
  for (std::uint32_t& one : seeds) one = static_cast<std::uint32_t>(random.next()) | 1;
  return seeds;
}

Chance chance_in(Trials& trials, const Trial& first, const Trial& confirmed,
                 std::span<const std::uint32_t> hash_seeds) {
  const Chance chance = chance_in_runs(trials, first, confirmed);
  if (chance != Chance::none) return chance;
  for (const std::uint32_t seed : hash_seeds) {
    if (!trials.repeat(confirmed, seed).failed())
      return cause_between(trials, confirmed, usual_hash_seed, seed);
  }
  return Chance::none;
}

std::optional<ChanceFailure> failure_under_other_seeds(Trials& trials,
                                                       const std::vector<CasePtr>& passed,
                                                       std::span<const std::uint32_t> hash_seeds) {
  const std::size_t count = std::min(
      passed.size(), trials.runs_plainly() ? plain_runs_under_a_seed : warm_runs_under_a_seed);
  for (std::size_t round = 0; round < hash_seeds.size(); ++round) {
    // Evenly spread, and shifted by one in each round, so that more inputs get a turn.
    std::vector<CasePtr> inputs;
    for (std::size_t at = 0; at < count; ++at)
      inputs.push_back(passed[(at * passed.size() / count + round) % passed.size()]);
    const std::uint32_t seed = hash_seeds[round];
    if (const std::optional<Trial> failure = trials.failure_under(seed, inputs))
      return ChanceFailure{*failure, cause_between(trials, *failure, seed, usual_hash_seed)};
  }
  return std::nullopt;
}

}  // namespace gridstep
