#pragma once

#include "model/frame.hpp"
#include "problems/maze/reference.hpp"

namespace gridstep::maze {

/// Tells the game that `phases` play.
void narrate(const Input& input, const TraceOptions& options, const FrameSink& sink,
             const Phases& phases = {});

}  // namespace gridstep::maze
