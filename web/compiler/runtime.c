// What a solution has natively, and lacks in WebAssembly: the sanitizer's words for what clang's
// checks find, and a few parts of the library. It is compiled as C or as C++, with the solution.
#include <stdint.h>
#include <stdio.h>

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

struct gridstep_location {
  const char* file;
  uint32_t line;
};

static void tell(const struct gridstep_location* at, const char* what, long value) {
  fprintf(stderr, "%s:%u: runtime error: ", at->file, at->line);
  fprintf(stderr, what, value);
  __builtin_trap();
}

void __ubsan_handle_out_of_bounds_abort(const struct gridstep_location* at, long index) {
  tell(at, "index %ld out of bounds\n", index);
}

void __ubsan_handle_type_mismatch_v1_abort(const struct gridstep_location* at, long address) {
  tell(at, "use of a null pointer (%ld)\n", address);
}

void __ubsan_handle_divrem_overflow_abort(const struct gridstep_location* at, long left,
                                          long right) {
  (void)right;
  tell(at, "division of %ld by zero\n", left);
}

#ifdef __cplusplus
}
#endif
