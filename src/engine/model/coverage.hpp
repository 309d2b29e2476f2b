// Which statements of a program an input runs, and about how often.
#pragma once

#include <set>

#include "engine/model/case.hpp"

namespace gridstep {

/// Statements by their number, each with a count of runs that it has reached: 1, 2, 3, 4, 8, 16…
using Coverage = std::set<std::pair<std::size_t, int>>;

struct LinesNeverRun {
  std::string file;
  std::vector<int> lines;  ///< Those of functions that nothing calls are left out.
  std::size_t lines_with_code = 0;
};

class CoverageMeter {
 public:
  virtual ~CoverageMeter() = default;

  /// One for each input. It is empty where the run had to be stopped.
  virtual std::vector<Coverage> measure(std::span<const CasePtr> inputs) = 0;
  /// In all that has been measured. Nothing if no run could be.
  virtual std::optional<LinesNeverRun> lines_never_run() const = 0;
  /// Whether its runs have taken so much work that a search should end.
  virtual bool is_spent() const = 0;
};

/// Gives null for a program that cannot be watched.
using StartMeter = std::function<std::unique_ptr<CoverageMeter>()>;

}  // namespace gridstep
