#pragma once

#include <string>

#include "core/geometry.hpp"
#include "engine/model/problem.hpp"
#include "gridstep/ball.hpp"
#include "kernels/simd/vector_ops.hpp"

namespace gridstep::ball {

inline constexpr int max_side = 1'000'000'000;
inline constexpr int max_distance = 1'000'000'000;
inline constexpr int max_judge_queries = 200'000;
/// Where the queries must be kept in memory.
inline constexpr int max_stored_queries = 1'000'000;

// The vector loops take a Query as one of their fields.
static_assert(sizeof(Query) == 8 && offsetof(Query, distance) == 4 &&
              max_distance == largest_field);

constexpr int number_of(Command command) { return static_cast<int>(command); }
constexpr bool is_vertical(Command command) { return number_of(command) >= 2; }
/// -1 towards row or column 0, +1 away from it.
constexpr int heading_of(Command command) { return number_of(command) % 2 == 0 ? -1 : 1; }

/// With any number of queries.
bool is_legal(const Input& input);

/// The argument list.
std::string to_text(const Input& input);

}  // namespace gridstep::ball
