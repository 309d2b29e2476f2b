#pragma once

#include "native/runner/cache.hpp"

namespace gridstep {

/// Keeps a compiler running between the builds of one solution. A sandbox cannot be given another
/// folder later, so the compiler works in one of its own, and what it makes is copied out.
/// Only one thread may use it, since a sandbox ends with the thread that started it.
class WarmCompiler {
 public:
  WarmCompiler(Sandbox& sandbox, Cache& cache) : sandbox_(sandbox), cache_(cache) {}

  /// As if the job ran in `folder`. Only the first call's `visible` counts.
  Outcome run(const Job& job, const Path& folder, const std::vector<Path>& visible);

 private:
  Sandbox& sandbox_;
  Cache& cache_;
  CacheEntry work_;
  std::unique_ptr<Keeper> keeper_;
};

}  // namespace gridstep
