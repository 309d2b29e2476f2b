#include <stdio.h>
#include <stdlib.h>

int by_hundreds(const void* a, const void* b) { return *(int*)a / 100 - *(int*)b / 100; }

int main(void) {
  unsigned seed = getchar();
  int items[60];
  for (int count = 0; count < 60; count++) {
    for (int at = 0; at < count; at++) items[at] = ((seed = seed * 1103515245 + 12345) >> 29) * 100 + at;
    qsort(items, count, sizeof *items, by_hundreds);
    for (int at = 0; at < count; at++) printf("%d ", items[at]);
    puts("");
  }
  return 0;
}
