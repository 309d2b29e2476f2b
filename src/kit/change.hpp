// Random changes of an input. Their results need not be legal.
#pragma once

#include "core/random.hpp"
#include "kit/record.hpp"

namespace gridstep {

/// Changes one small thing.
void nudge(Record& input, Random& random);

/// Changes a value at will, or adds, drops, moves or repeats entries, as a fuzzer does.
void mutate(Record& input, Random& random);

}  // namespace gridstep
