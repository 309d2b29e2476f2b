#pragma once

#include "engine/lines/copies.hpp"
#include "engine/model/coverage.hpp"
#include "engine/source/tokens.hpp"

namespace gridstep {

/// Measures through a counting copy of the source. Null if that cannot be built.
std::unique_ptr<CoverageMeter> start_meter(std::string file, std::string source, Dialect dialect,
                                           const BuildCopy& build);

}  // namespace gridstep
