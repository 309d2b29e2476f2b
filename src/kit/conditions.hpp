// The "where" lines of a format: what holds between the values of a list or a grid.
#pragma once

#include "core/random.hpp"
#include "kit/record.hpp"

namespace gridstep {

/// The first row of the section, from 0, at which the condition is seen to fail.
std::optional<int> row_that_breaks(const Record& input, int section, const Condition& condition);

/// Changes a random input so that it most likely meets every condition. Hardly any would by chance.
void meet_conditions(Record& input, Random& random);

}  // namespace gridstep
