// The main of a solution that is a function. It is compiled as C or as C++, with the solution,
// whose own main has been renamed.
#include <stdio.h>
#include <stdlib.h>

#undef main

void gridstep_run(void);

int gridstep_read(void) {
  int value = 0;
  if (scanf("%d", &value) != 1) abort();
  return value;
}

void gridstep_print(long long answer) { dprintf(4, "%lld\n", answer); }

int main(void) {
  gridstep_run();
  return 0;
}
