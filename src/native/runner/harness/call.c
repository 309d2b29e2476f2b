// Calls a solution that is a function in C, where a table comes with its height and its width.
#include <stddef.h>

#include GRIDSTEP_SOURCE

// entry.c has these. "signed" is int even after a "#define int long long".
signed gridstep_read(void);
void gridstep_print(long long answer);

void gridstep_run(void) {
  signed gridstep_integers[GRIDSTEP_INTEGERS];
  for (size_t at = 0; at < GRIDSTEP_INTEGERS; ++at) gridstep_integers[at] = gridstep_read();
  const size_t height = gridstep_read();
  int** const table = __builtin_malloc(height * sizeof *table);
  for (size_t row = 0; row < height; ++row) {
    table[row] = __builtin_malloc(GRIDSTEP_ROW_WIDTH * sizeof **table);
    for (size_t col = 0; col < GRIDSTEP_ROW_WIDTH; ++col) table[row][col] = gridstep_read();
  }
  gridstep_print(GRIDSTEP_CALL(table, height, GRIDSTEP_ROW_WIDTH));
}
