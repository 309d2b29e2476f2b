#include "search/probes.hpp"

#include <algorithm>

namespace gridstep {
namespace {

// More than a diagnosis runs, since it passes over those that a known mistake would spoil.
constexpr std::size_t probes_for_each_sign = 40;

struct Candidate {
  std::uint32_t seed;
  std::vector<std::size_t> rivals;  ///< A sign for each other mistake that could explain a failure.
};

/// A sign that is believed only for its output is a rival only where that output is the same.
bool is_rival(const Signs& signs, std::size_t own, std::size_t other, const Case& input) {
  if (signs.are_akin(own, other)) return false;
  if (signs[other].evidence != Evidence::same_output) return true;
  return signs[own].output && signs[own].output(input) == signs[other].output(input);
}

std::vector<Candidate> candidates_for(const Signs& signs, std::size_t own,
                                      const std::vector<SignSet>& pool) {
  constexpr std::size_t enough = 2000;
  std::vector<Candidate> found;
  for (std::uint32_t seed = 0; seed < pool.size() && found.size() < enough; ++seed) {
    if (!pool[seed][own]) continue;
    const CasePtr input = signs.probe(seed);
    std::vector<std::size_t>& rivals = found.emplace_back(Candidate{seed, {}}).rivals;
    for (std::size_t other = 0; other < signs.size(); ++other) {
      if (!pool[seed][other] || (!rivals.empty() && signs.are_akin(rivals.back(), other))) continue;
      if (is_rival(signs, own, other, *input)) rivals.push_back(other);
    }
  }
  return found;
}

/// A rival costs more each time it is taken, so that no single one explains a sign's failures.
std::vector<std::uint32_t> pick_probes(const Signs& signs, std::vector<Candidate> candidates) {
  std::vector<int> prices(signs.size(), 3);
  const auto cost = [&prices](const Candidate& candidate) {
    int sum = 0;
    for (const std::size_t rival : candidate.rivals) sum += prices[rival];
    return sum;
  };
  std::vector<std::uint32_t> seeds;
  std::vector<std::string> texts;
  while (seeds.size() < probes_for_each_sign && !candidates.empty()) {
    const auto best = std::ranges::min_element(candidates, {}, cost);
    if (std::string text = signs.probe(best->seed)->text(); std::ranges::count(texts, text) == 0) {
      texts.push_back(std::move(text));
      seeds.push_back(best->seed);
      for (const std::size_t rival : best->rivals) ++prices[rival];
    }
    candidates.erase(best);
  }
  return seeds;
}

}  // namespace

Signs::Signs(const Problem& problem)
    : mistakes_(problem.mistakes()), tiny_(problem.families().front()) {
  for (std::size_t mistake = 0; mistake < mistakes_.size(); ++mistake) {
    for (std::size_t sign = 0; sign < mistakes_[mistake].signs.size(); ++sign)
      places_.emplace_back(mistake, sign);
  }
  if (size() > SignSet().size()) throw std::length_error("SignSet is too small for this problem");
}

CasePtr Signs::probe(std::uint32_t seed) const {
  Random random(seed);
  return tiny_.make(random);
}

SignSet Signs::set_off_by(const Case& input, const SignSet& asked) const {
  const std::string answer = input.answer();
  SignSet found;
  for (std::size_t sign = 0; sign < size(); ++sign)
    found[sign] = asked[sign] && (*this)[sign].is_set_off_by(input, answer);
  return found;
}

ProbeSeeds choose_probes(const Problem& problem, std::uint32_t pool) {
  const Signs signs(problem);
  std::vector<SignSet> set_off;
  for (std::uint32_t seed = 0; seed < pool; ++seed)
    set_off.push_back(signs.set_off_by(*signs.probe(seed)));
  ProbeSeeds seeds;
  for (std::size_t sign = 0; sign < signs.size(); ++sign)
    seeds.push_back(pick_probes(signs, candidates_for(signs, sign, set_off)));
  return seeds;
}

}  // namespace gridstep
