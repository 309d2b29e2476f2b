// Tells of what clang's checks find, in the words of the native sanitizer, which has no build for
// WebAssembly. It is compiled as C or as C++, with the solution.
#include <stdint.h>
#include <stdio.h>

#ifdef __cplusplus
extern "C" {
#endif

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
