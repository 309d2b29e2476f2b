// What a solution has natively, and lacks in WebAssembly: the sanitizer's words for what clang's
// checks find, and a few parts of the library. It is compiled as C or as C++, with the solution.
#include <stdint.h>
#include <stdio.h>
#include <string.h>

#ifdef __cplusplus
#include <new>

// Without exceptions, running out of memory would look like any other crash.
static const auto earlier_handler = std::set_new_handler([] {
  fputs("std::bad_alloc\n", stderr);
  __builtin_trap();
});

extern "C" {
#endif

// For system("pause"), which does nothing on a judge either.
__attribute__((weak)) int system(const char* command) {
  (void)command;
  return -1;
}

// Judges' libraries still have it.
__attribute__((weak)) char* gets(char* line) {
  size_t length = 0;
  int next = getchar();
  for (; next != EOF && next != '\n'; next = getchar()) line[length++] = (char)next;
  line[length] = 0;
  return length == 0 && next == EOF ? NULL : line;
}

typedef int (*gridstep_comparison)(const void*, const void*);

static void merge_sort(char* items, size_t count, size_t size, gridstep_comparison compare,
                       char* spare) {
  if (count < 2) return;
  char* const middle = items + count / 2 * size;
  merge_sort(items, count / 2, size, compare, spare);
  merge_sort(middle, count - count / 2, size, compare, spare);
  char *left = items, *right = middle, *merged = spare;
  for (; left < middle; merged += size) {
    char** const next = right < items + count * size && compare(left, right) > 0 ? &right : &left;
    memcpy(merged, *next, size);
    *next += size;
  }
  memcpy(items, spare, merged - spare);
}

// A judge's is a merge sort, which keeps equal items in their order.
__attribute__((weak)) void qsort(void* items, size_t count, size_t size,
                                 gridstep_comparison compare) {
  char* const spare = (char*)__builtin_malloc(count * size);
  merge_sort((char*)items, count, size, compare, spare);
  __builtin_free(spare);
}

// As a judge's library buffers a pipe, so that what is not flushed is lost here too.
__attribute__((constructor(101))) static void buffer_output(void) {
  static char buffer[4096];
  setvbuf(stdout, buffer, _IOFBF, sizeof buffer);
}

#ifdef GRIDSTEP_LEFTOVERS
// On a judge the loader has used the top of the stack before main does. These bytes make a large
// number, a true bool and a wild pointer.
__attribute__((constructor)) static void use_the_stack(void) {
  char top[1 << 16];
  memset(top, 0x55, sizeof top);
}
#endif

// languages/compiled.js has these.
#define FROM_THE_PAGE(name) __attribute__((import_module("gridstep"), import_name(name)))
FROM_THE_PAGE("outside_array") void gridstep_outside_array(uint32_t line, long index);
FROM_THE_PAGE("no_return") void gridstep_no_return(uint32_t line);
FROM_THE_PAGE("crashes_anywhere") void gridstep_crashes_anywhere(void);

struct gridstep_location {
  const char* file;
  uint32_t line;
};

static void tell(const struct gridstep_location* at, const char* what, long value) {
  fprintf(stderr, "%s:%u: runtime error: ", at->file, at->line);
  fprintf(stderr, what, value);
  __builtin_trap();
}

void __ubsan_handle_out_of_bounds(const struct gridstep_location* at, long index) {
  gridstep_outside_array(at->line, index);
}

void __ubsan_handle_out_of_bounds_abort(const struct gridstep_location* at, long index) {
  tell(at, "index %ld out of bounds\n", index);
}

void __ubsan_handle_type_mismatch_v1_abort(const struct gridstep_location* at, long address) {
  gridstep_crashes_anywhere();
  tell(at, "use of a null pointer (%ld)\n", address);
}

void __ubsan_handle_missing_return(const struct gridstep_location* at) {
  gridstep_no_return(at->line);
  __builtin_trap();
}

void __ubsan_handle_divrem_overflow_abort(const struct gridstep_location* at, long left,
                                          long right) {
  (void)right;
  tell(at, "division of %ld by zero\n", left);
}

#ifdef __cplusplus
}
#endif
