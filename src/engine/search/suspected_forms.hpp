#pragma once

#include "engine/search/observations.hpp"

namespace gridstep {

/// What it takes to suspect a form.
struct Threshold {
  int probes;
  int failed_percent;
};

inline constexpr Threshold usual_threshold{.probes = probes_needed, .failed_percent = 80};
/// For a real mistake that covers only part of a form.
inline constexpr Threshold low_threshold{.probes = 20, .failed_percent = 40};

/// A form whose probes fail.
struct Suspect {
  std::size_t form;
  Threshold threshold;
  Tally tally;
  std::vector<Trial> failures;
};

/// Suspects the form that explains most, sets aside every input that sets it off, and repeats.
class Suspects {
 public:
  Suspects(const Forms& forms, const ProbeSeeds& probes, Observations& seen)
      : forms_(forms), probes_(probes), seen_(seen) {}

  /// Adds those that pass `threshold`, until there are `most` in all.
  void find(Threshold threshold, std::size_t most);

  const std::vector<Suspect>& all() const { return found_; }
  const FormSet& forms() const { return suspected_; }

 private:
  Suspect examine(std::size_t form, Threshold threshold);
  int fit(const Suspect& suspect);

  const Forms& forms_;
  const ProbeSeeds& probes_;
  Observations& seen_;
  std::vector<Suspect> found_;
  FormSet suspected_;
};

}  // namespace gridstep
