// Finds the variables that a solution in the exam's form does not reset between its tests.
//
// A copy keeps some variables as they are when the first test begins, and puts those values back
// before each later one. Its setting has a 0 or a 1 for each variable.
#pragma once

#include "engine/lines/copies.hpp"
#include "engine/source/tokens.hpp"

namespace gridstep {

/// Whether a string of the source has a "#", as one must that prints a test's label.
bool may_print_a_label(std::string_view source, Dialect dialect);

/// The fewest with whose reset it passes all these runs of several tests. Empty if there are none.
std::vector<std::string> find_stale_variables(std::string_view source, Dialect dialect,
                                              const std::vector<CasePtr>& failing,
                                              const BuildCopy& build);

}  // namespace gridstep
