#pragma once

#include <map>

#include "engine/search/probes.hpp"
#include "engine/search/trials.hpp"

namespace gridstep {

/// What a number of runs say about one form.
struct Tally {
  int tried = 0;
  int failed = 0;
  int reproduced = 0;  ///< Failed with the very output of the form's variant.

  void add(bool has_failed) {
    ++tried;
    failed += has_failed ? 1 : 0;
  }
  int percent() const { return tried == 0 ? 0 : 100 * failed / tried; }
  int missed() const { return tried - failed; }
  /// Another fault may spoil some of the outputs.
  bool is_reproduced() const {
    constexpr int least_percent = 70;
    return 100 * reproduced >= least_percent * tried;
  }
};

struct Observation {
  Trial trial;
  bool is_wrong;  ///< Failed, and not only by printing more than the answer.
};

/// The probes that were run on one solution. Which forms a probe sets off is worked out only on
/// request, since that plays a variant for each.
class Observations {
 public:
  Observations(const Forms& forms, Trials& trials) : forms_(forms), trials_(trials) {}

  /// From now on, an output that has the answer among other lines is not wrong.
  void overlook_extra_lines() { overlooks_extra_ = true; }
  bool overlooks_extra_lines() const { return overlooks_extra_; }

  /// Lets these probes run as one batch.
  void prepare(const std::vector<std::uint32_t>& seeds);
  /// Runs it if need be, and so may throw OutOfRuns.
  Observation observe(const CasePtr& input);
  const Observation& observe(std::uint32_t seed);
  const std::map<std::uint32_t, Observation>& observations() const { return observed_; }

  bool sets_off(std::uint32_t seed, const FormSet& any_of);
  /// Adds the run to the form's tally, and says whether it speaks for the form.
  bool count(Tally& tally, std::size_t form, const Observation& seen) const;
  bool reproduces(std::size_t form, const Trial& trial) const;

 private:
  struct Probe {
    CasePtr input;
    FormSet asked;
    FormSet set_off;
  };
  Probe& probe(std::uint32_t seed);

  const Forms& forms_;
  Trials& trials_;
  bool overlooks_extra_ = false;
  std::map<std::uint32_t, Probe> probes_;
  std::map<std::uint32_t, Observation> observed_;
};

}  // namespace gridstep
