// Calls a solution that is a function. It includes little, since any name may be the solution's.
#include <utility>
#include <vector>

#include GRIDSTEP_SOURCE

// entry.c has these. "signed" is int even after a "#define int long long".
signed gridstep_read();
void gridstep_print(long long answer);

void gridstep_run() {
  std::vector<signed> gridstep_integers(GRIDSTEP_INTEGERS);
  for (auto& value : gridstep_integers) value = gridstep_read();
  std::vector<std::vector<int>> table(gridstep_read(), std::vector<int>(GRIDSTEP_ROW_WIDTH));
  for (auto& row : table) {
    for (auto& value : row) value = gridstep_read();
  }
  gridstep_print(GRIDSTEP_CALL(table));
}
