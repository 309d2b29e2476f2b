#pragma once

#include <map>

#include "search/probes.hpp"
#include "search/trials.hpp"

namespace gridstep {

/// What a number of runs say about one sign.
struct Tally {
  int tried = 0;
  int failed = 0;
  int reproduced = 0;  ///< Failed with the very output of the sign's variant.

  void add(bool has_failed) {
    ++tried;
    failed += has_failed ? 1 : 0;
  }
  int percent() const { return tried == 0 ? 0 : 100 * failed / tried; }
  int missed() const { return tried - failed; }
  bool is_reproduced() const { return 10 * reproduced >= 7 * tried; }
};

struct Observation {
  Trial trial;
  bool is_wrong;  ///< Failed, and not only by printing more than the answer.
};

/// The probes that were run on one solution. Triggers are worked out only when they are asked for.
class Casebook {
 public:
  Casebook(const Signs& signs, Trials& trials) : signs_(signs), trials_(trials) {}

  /// From now on, an output that has the answer among other lines is not wrong.
  void overlook_extra_lines() { overlooks_extra_ = true; }

  /// Runs it if need be, and so may throw OutOfTime.
  Observation observe(const CasePtr& input);
  const Observation& observe(std::uint32_t seed);
  const std::map<std::uint32_t, Observation>& observations() const { return observed_; }

  bool sets_off(std::uint32_t seed, const SignSet& any_of);
  /// Adds the run to the sign's tally, and says whether it speaks for the sign.
  bool count(Tally& tally, std::size_t sign, const Observation& seen) const;
  bool reproduces(std::size_t sign, const Trial& trial) const;

 private:
  struct Probe {
    CasePtr input;
    SignSet asked;
    SignSet set_off;
  };
  Probe& probe(std::uint32_t seed);

  const Signs& signs_;
  Trials& trials_;
  bool overlooks_extra_ = false;
  std::map<std::uint32_t, Probe> probes_;
  std::map<std::uint32_t, Observation> observed_;
};

}  // namespace gridstep
