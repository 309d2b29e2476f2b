#include "engine/search/plan.hpp"

#include <map>
#include <mutex>
#include <set>

namespace gridstep {
namespace {

void add_samples(Plan& plan, const Problem& problem) {
  for (const std::string_view sample : problem.samples) {
    plan.push_back({"sample-" + std::to_string(plan.size() + 1), Size::small,
                    [&problem, sample] { return sample_case(problem, sample); }});
  }
}

/// Lightest first, so that the first failure is small already.
void add_probes(Plan& plan, const Problem& problem, const ProbeSeeds& probes) {
  constexpr std::size_t for_each_form = 2;
  const Forms forms(problem);
  std::multimap<Weight, std::pair<std::string_view, CasePtr>> sorted;
  std::set<std::uint32_t> taken;
  for (std::size_t form = 0; form < forms.size(); ++form) {
    for (std::size_t at = 0; at < std::min(for_each_form, probes[form].size()); ++at) {
      if (!taken.insert(probes[form][at]).second) continue;
      const CasePtr input = forms.probe(probes[form][at]);
      sorted.emplace(input->weight(), std::pair(forms.mistake(form).id, input));
    }
  }
  std::map<std::string_view, int> counts;
  for (const auto& [weight, probe] : sorted) {
    const std::string name = std::string(probe.first) + "-" + std::to_string(++counts[probe.first]);
    plan.push_back({name, Size::tiny, [input = probe.second] { return input; }});
  }
}

void add_family(Plan& plan, const Family& family, Random& seeds) {
  for (int number = 1; number <= family.count; ++number) {
    plan.push_back({std::string(family.name) + "-" + std::to_string(number), family.size,
                    [make = family.make, seed = seeds.next()] {
                      Random random(seed);
                      return make(random);
                    }});
  }
}

/// From a pool of random inputs, those that show what the earlier ones showed least. Real mistakes
/// hide in rare situations, which a few hundred random inputs would miss.
std::vector<CasePtr> covering_cases(const std::vector<Family>& families, std::size_t count,
                                    std::uint64_t seed) {
  constexpr std::size_t pool_size = 1500;
  Random random(seed);
  std::map<Situation, std::size_t> numbers;
  std::vector<std::pair<CasePtr, std::vector<std::size_t>>> pool;
  while (pool.size() < pool_size) {
    auto& [input, shown] = pool.emplace_back(random.pick(families).make(random), 0);
    for (const Situation situation : input->situations())
      shown.push_back(numbers.try_emplace(situation, numbers.size()).first->second);
  }
  std::vector<int> worth(numbers.size(), 1 << 16);
  const auto gain = [&worth](const auto& candidate) {
    std::int64_t sum = 0;
    for (const std::size_t situation : candidate.second) sum += worth[situation];
    return sum;
  };
  std::vector<CasePtr> chosen;
  while (chosen.size() < count) {
    const auto best = std::ranges::max_element(pool, {}, gain);
    for (const std::size_t situation : best->second) worth[situation] /= 2;
    chosen.push_back(best->first);
    pool.erase(best);
  }
  return chosen;
}

void add_covering(Plan& plan, std::vector<Family> families, std::size_t count, std::uint64_t seed) {
  struct Chosen {
    std::once_flag once;
    std::vector<CasePtr> cases;
  };
  std::erase_if(families, [](const Family& family) { return family.size > Size::small; });
  const auto chosen = std::make_shared<Chosen>();
  for (std::size_t at = 0; at < count; ++at) {
    plan.push_back({"rare-" + std::to_string(at + 1), Size::small, [=] {
                      std::call_once(chosen->once, [&] {
                        chosen->cases = covering_cases(families, count, seed);
                      });
                      return chosen->cases[at];
                    }});
  }
}

/// The covering inputs go after the small random ones, and before the large.
void add_random_cases(Plan& plan, const std::vector<Family>& families, std::size_t covering,
                      std::uint64_t seed) {
  Random seeds(seed);
  for (const Family& family : families) {
    if (family.size > Size::small) add_covering(plan, families, std::exchange(covering, 0), ~seed);
    add_family(plan, family, seeds);
  }
}

Plan fixed_cases(const Problem& problem, const ProbeSeeds& probes) {
  Plan plan;
  add_samples(plan, problem);
  add_probes(plan, problem, probes);
  return plan;
}

}  // namespace

Plan check_plan(const Problem& problem, const ProbeSeeds& probes, std::uint64_t seed,
                std::optional<std::size_t> count) {
  constexpr std::size_t covering_in_a_check = 50;
  const std::size_t covering = problem.has_rules() ? covering_in_a_check : 0;
  Plan plan = fixed_cases(problem, probes);
  std::vector<Family> families = problem.families();
  std::size_t usual = plan.size() + covering;
  for (const Family& family : families) usual += family.count;
  std::ranges::find(families, Size::small, &Family::size)->count +=
      static_cast<int>(std::max(usual, count.value_or(0)) - usual);
  add_random_cases(plan, families, covering, seed);
  plan.resize(count.value_or(usual));
  return plan;
}

Plan suite_plan(const Problem& problem, const ProbeSeeds& probes, std::uint64_t seed) {
  constexpr int of_a_family_beside_probes = 6;
  constexpr int of_a_family_alone = 20;
  constexpr std::size_t covering_in_a_suite = 12;
  const int most_of_a_family = problem.has_rules() ? of_a_family_beside_probes : of_a_family_alone;
  const std::size_t covering = problem.has_rules() ? covering_in_a_suite : 0;
  Plan plan = fixed_cases(problem, probes);
  std::vector<Family> families = problem.families();
  for (Family& family : families) family.count = std::min(family.count, most_of_a_family);
  add_random_cases(plan, families, covering, seed);
  return plan;
}

CasePtr sample_case(const Problem& problem, std::string_view sample) {
  Scanner scanner(text_source(sample));
  return problem.read_case(scanner);
}

CasePtr generate(const Problem& problem, Size size, std::uint64_t seed) {
  std::vector<Family> families = problem.families();
  std::erase_if(families, [size](const Family& family) { return family.size != size; });
  Random random(seed);
  const Family family = random.pick(families);
  return family.make(random);
}

}  // namespace gridstep
