// Probes are tiny inputs that set off one sign of a mistake and as few others as can be.
#pragma once

#include <bitset>
#include <cstdint>
#include <vector>

#include "model/problem.hpp"

namespace gridstep {

using SignSet = std::bitset<128>;

/// For each sign, the seeds of its probes, best first.
using ProbeSeeds = std::vector<std::vector<std::uint32_t>>;

/// The signs of all of a problem's mistakes, numbered in order.
class Signs {
 public:
  explicit Signs(const Problem& problem);

  std::size_t size() const { return places_.size(); }
  const Mistake& mistake(std::size_t sign) const { return mistakes_[places_[sign].first]; }
  const Sign& operator[](std::size_t sign) const {
    return mistake(sign).signs[places_[sign].second];
  }
  bool are_akin(std::size_t a, std::size_t b) const { return places_[a].first == places_[b].first; }

  CasePtr probe(std::uint32_t seed) const;
  /// Those among `asked` that `input` sets off.
  SignSet set_off_by(const Case& input, const SignSet& asked = SignSet().set()) const;

 private:
  std::vector<Mistake> mistakes_;
  std::vector<std::pair<std::size_t, std::size_t>> places_;
  Family tiny_;
};

/// Tries the seeds below `pool`. That takes seconds, so the program's own are chosen when it is
/// built.
ProbeSeeds choose_probes(const Problem& problem, std::uint32_t pool);

}  // namespace gridstep
