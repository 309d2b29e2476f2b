// What copies of a solution, with our additions, tell of its lines.
#pragma once

#include "engine/lines/mend.hpp"
#include "engine/search/search.hpp"

namespace gridstep {

/// The loop that a solution was going round when it had to be stopped.
struct Spin {
  int line = 0;
  int last_line = 0;
  bool is_search = false;  ///< It takes from a queue, a stack or a heap until that is empty.
};

/// The edits that help, the likeliest first. Throws a Failure that says why, if the search for them
/// cannot be made or has to end early. `spin` is set before that search.
std::vector<Mend> experiment_on(std::string_view source, Dialect dialect, const Finding& finding,
                                const BuildCopy& build, std::optional<Spin>& spin);

}  // namespace gridstep
