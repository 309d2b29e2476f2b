#pragma once

#include "search/probes.hpp"

namespace gridstep {

/// The probes that the build chose. For a problem outside the catalog, they are chosen now.
ProbeSeeds stored_probes(const Problem& problem);

}  // namespace gridstep
