#pragma once

#include "model/frame.hpp"
#include "problems/ball/reference.hpp"

namespace gridstep::ball {

/// Tells the walk backwards, then one ball's run forwards. Turn t is the t-th query from the end,
/// in both directions.
void narrate(const Input& input, const TraceOptions& options, const FrameSink& sink,
             const Phases& phases = {});

}  // namespace gridstep::ball
