#include "search/plan.hpp"

#include <map>
#include <set>

namespace gridstep {
namespace {

void add_samples(Plan& plan, const Problem& problem) {
  for (const std::string_view sample : problem.samples()) {
    plan.push_back({"sample-" + std::to_string(plan.size() + 1), Size::small,
                    [&problem, sample] { return sample_case(problem, sample); }});
  }
}

/// Lightest first, so that the first failure is small already.
void add_probes(Plan& plan, const Problem& problem, const ProbeSeeds& probes) {
  constexpr std::size_t for_each_sign = 2;
  const Signs signs(problem);
  std::multimap<Weight, std::pair<std::string_view, CasePtr>> sorted;
  std::set<std::uint32_t> taken;
  for (std::size_t sign = 0; sign < signs.size(); ++sign) {
    for (std::size_t at = 0; at < std::min(for_each_sign, probes[sign].size()); ++at) {
      if (!taken.insert(probes[sign][at]).second) continue;
      const CasePtr input = signs.probe(probes[sign][at]);
      sorted.emplace(input->weight(), std::pair(signs.mistake(sign).id, input));
    }
  }
  std::map<std::string_view, int> counts;
  for (const auto& [weight, probe] : sorted) {
    const std::string name = std::string(probe.first) + "-" + std::to_string(++counts[probe.first]);
    plan.push_back({name, Size::tiny, [input = probe.second] { return input; }});
  }
}

void add_family(Plan& plan, const Family& family, std::size_t count, Random& seeds) {
  for (std::size_t number = 1; number <= count; ++number) {
    plan.push_back({std::string(family.name) + "-" + std::to_string(number), family.size,
                    [make = family.make, seed = seeds.next()] {
                      Random random(seed);
                      return make(random);
                    }});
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
  Plan plan = fixed_cases(problem, probes);
  const std::vector<Family> families = problem.families();
  std::size_t usual = plan.size();
  for (const Family& family : families) usual += family.count;
  std::size_t extra = std::max(usual, count.value_or(0)) - usual;
  Random seeds(seed);
  for (const Family& family : families) {
    add_family(plan, family,
               family.count + (family.size == Size::small ? std::exchange(extra, 0) : 0), seeds);
  }
  plan.resize(std::min(plan.size(), count.value_or(usual)));
  return plan;
}

Plan suite_plan(const Problem& problem, const ProbeSeeds& probes, std::uint64_t seed) {
  constexpr int most_of_a_family = 6;
  Plan plan = fixed_cases(problem, probes);
  Random seeds(seed);
  for (const Family& family : problem.families())
    add_family(plan, family, std::min(family.count, most_of_a_family), seeds);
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
