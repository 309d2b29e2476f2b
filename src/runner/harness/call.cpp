// Calls a solution that is a function. It includes little, since any name may be the solution's.
#include <utility>
#include <vector>

#include GRIDSTEP_SOURCE

// entry.cpp has these. "signed" is int even after a "#define int long long".
signed gridstep_read();
void gridstep_print(long long answer);

template <std::size_t... Index>
void gridstep_call(std::index_sequence<Index...> /*integers*/) {
  const std::vector<signed> integers{(static_cast<void>(Index), gridstep_read())...};
  std::vector<std::vector<int>> table(gridstep_read(), std::vector<int>(GRIDSTEP_ROW_WIDTH));
  for (auto& row : table) {
    for (auto& value : row) value = gridstep_read();
  }
  gridstep_print(GRIDSTEP_FUNCTION(integers[Index]..., table));
}

void gridstep_run() { gridstep_call(std::make_index_sequence<GRIDSTEP_INTEGERS>()); }
