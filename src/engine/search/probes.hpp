// An input sets off a form of a mistake if a solution with that form would fail on it. Probes are
// tiny inputs that set off one form, and as few others as can be.
#pragma once

#include <bitset>
#include <cstdint>
#include <vector>

#include "engine/model/problem.hpp"

namespace gridstep {

using FormSet = std::bitset<128>;

/// A diagnosis runs this many, so a form with fewer is seldom named.
inline constexpr std::size_t probes_needed = 10;

/// For each form, the seeds of its probes, best first.
using ProbeSeeds = std::vector<std::vector<std::uint32_t>>;

/// The forms of all of a problem's mistakes, numbered in order.
class Forms {
 public:
  explicit Forms(const Problem& problem);

  std::size_t size() const { return places_.size(); }
  const KnownMistake& mistake(std::size_t form) const { return mistakes_[places_[form].first]; }
  const Form& operator[](std::size_t form) const {
    return mistake(form).forms[places_[form].second];
  }
  int rule(std::size_t form) const {
    return (*this)[form].rule > 0 ? (*this)[form].rule : mistake(form).rule;
  }
  bool are_akin(std::size_t a, std::size_t b) const { return places_[a].first == places_[b].first; }

  CasePtr probe(std::uint32_t seed) const;
  /// Those among `asked` that `input` sets off.
  FormSet set_off_by(const Case& input, const FormSet& asked = FormSet().set()) const;

 private:
  std::vector<KnownMistake> mistakes_;
  std::vector<std::pair<std::size_t, std::size_t>> places_;
  Family tiny_;
};

/// Tries the seeds below `pool`. That takes seconds, so each problem keeps the result in
/// probes.txt.
ProbeSeeds choose_probes(const Problem& problem, std::uint32_t pool);
/// For probes.txt: a line for each form, with its mistake's id and its seeds.
std::string probes_text(const Problem& problem, const ProbeSeeds& probes);
/// Those of probes.txt. While a problem is being written they do not fit, and are chosen now.
ProbeSeeds probes_of(const Problem& problem);

}  // namespace gridstep
