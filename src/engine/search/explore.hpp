// A user's own problem has no probes, so its search is guided by coverage, as a fuzzer's is. Inputs
// that make the reference or the solution do something new are kept, and changed into further ones.
#pragma once

#include "engine/search/plan.hpp"

namespace gridstep {

/// What a pass rests on.
struct Basis {
  int different_inputs = 0;
  Sizes largest;
  std::size_t most_bytes = 0;
  std::optional<LinesNeverRun> of_reference;
};

class Explorer {
 public:
  Explorer(const Problem& problem, StartMeter watch_solution, std::uint64_t seed)
      : problem_(problem), watch_solution_(std::move(watch_solution)), random_(seed) {}

  void note_pass(const CasePtr& input);
  /// Learns from the passes since the last round. It is empty once more rounds promise too little.
  Plan next_round();
  Basis basis() const;

 private:
  void start_meters();
  /// Whether any of them has reached something new.
  bool learn_from(std::span<const CasePtr> inputs);
  CasePtr pick_parent();

  const Problem& problem_;
  StartMeter watch_solution_;
  Random random_;
  Basis basis_;
  std::set<std::string> tried_;  // Fingerprints.
  std::vector<CasePtr> unmeasured_;
  std::vector<CasePtr> kept_;
  std::array<std::unique_ptr<CoverageMeter>, 2> meters_;  // The reference's, and the solution's.
  std::array<Coverage, 2> covered_;
  int rounds_ = 0;
  int barren_rounds_ = 0;
};

}  // namespace gridstep
