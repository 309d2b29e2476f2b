#pragma once

#include <span>
#include <string_view>

#include "engine/model/problem.hpp"

namespace gridstep {

/// The problems that CMakeLists.txt lists, in that order.
std::span<const Problem* const> catalog();

/// By its name, an alias or a title, whatever the case and the spaces. Null if there is none.
const Problem* find_problem(std::string_view name);
/// The problem that a mistyped or partial name most likely means; null if none is close.
const Problem* closest_problem(std::string_view name);

/// The problem, other than `tried`, that `head` is an input of, or the start of one if it is `cut`.
/// Null if there is none, or if several have inputs of that shape.
const Problem* problem_that_reads(std::string_view head, bool cut, const Problem& tried);

}  // namespace gridstep
