#pragma once

#include "search/casebook.hpp"

namespace gridstep {

/// What it takes to suspect a sign.
struct Bar {
  int probes;
  int failed_percent;
};

inline constexpr Bar usual_bar{10, 80};
/// For a real mistake that covers only part of a sign.
inline constexpr Bar low_bar{20, 40};

/// A sign whose probes fail.
struct Suspect {
  std::size_t sign;
  Bar bar;
  Tally tally;
  std::vector<Trial> failures;
};

/// Suspects the sign that explains most, sets aside every input that sets it off, and repeats.
class Suspects {
 public:
  Suspects(const Signs& signs, const ProbeSeeds& probes, Casebook& book)
      : signs_(signs), probes_(probes), book_(book) {}

  /// Adds those that pass `bar`, until there are `most` in all.
  void find(Bar bar, std::size_t most);

  const std::vector<Suspect>& all() const { return found_; }
  const SignSet& signs() const { return suspected_; }

 private:
  Suspect examine(std::size_t sign, Bar bar);
  int fit(const Suspect& suspect);

  const Signs& signs_;
  const ProbeSeeds& probes_;
  Casebook& book_;
  std::vector<Suspect> found_;
  SignSet suspected_;
};

}  // namespace gridstep
