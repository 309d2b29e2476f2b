#pragma once

#include <span>
#include <string_view>

#include "model/problem.hpp"

namespace gridstep {

std::span<const Problem* const> catalog();

/// By name or alias; null if there is none.
const Problem* find_problem(std::string_view name);

/// The problem, other than `tried`, that `head` is an input of, or the start of one if it is `cut`.
const Problem* problem_that_reads(std::string_view head, bool cut, const Problem& tried);

}  // namespace gridstep
