#pragma once

#include <functional>
#include <limits>

#include "kernels/ball/query_reader.hpp"

namespace gridstep::ball {

inline constexpr QueryCount judge_queries{1, max_judge_queries};
inline constexpr QueryCount stored_queries{0, max_stored_queries};
inline constexpr QueryCount streamed_queries{0, std::numeric_limits<std::int64_t>::max()};

/// Is given the grid and the target, without queries, and says where those are to go.
using InputSink = std::function<QuerySink(const Input& grid)>;

/// Reads any of the forms that people paste.
void stream_input(Scanner& scanner, QueryCount allowed, const InputSink& sink,
                  const VectorOps& ops = best_vector_ops());

Input read_input(Scanner& scanner, QueryCount allowed);

}  // namespace gridstep::ball
