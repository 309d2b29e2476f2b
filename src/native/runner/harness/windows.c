// Linked with a C or C++ solution on Windows: what a judge's C library has, or does otherwise. The
// linker's --wrap sends calls to the names that start so.
#define __USE_MINGW_ANSI_STDIO 1
#include <io.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

// Only the preludes call pread, and only for their setting.
long long gridstep_pread(int descriptor, void* text, unsigned long long size,
                         long long from) __asm__("pread");
int gridstep_dprintf(int descriptor, const char* format, ...) __asm__("dprintf");

long long gridstep_pread(int descriptor, void* text, unsigned long long size, long long from) {
  FILE* const file = fopen("dev/setting", "rb");
  if (file == NULL) return -1;
  const size_t count = fread(text, 1, size, file);
  fclose(file);
  return count;
}

int gridstep_dprintf(int descriptor, const char* format, ...) {
  static char text[1 << 19];
  va_list values;
  va_start(values, format);
  vsnprintf(text, sizeof text, format, values);
  va_end(values);
  return _write(descriptor, text, strlen(text));
}

#ifdef __i386__
// There the library's own label starts with an underscore, and the preludes' does not.
int gridstep_sscanf(const char* text, const char* format, ...) __asm__("sscanf");

int gridstep_sscanf(const char* text, const char* format, ...) {
  va_list values;
  va_start(values, format);
  const int count = vsscanf(text, format, values);
  va_end(values);
  return count;
}
#endif

ssize_t getline(char** line, size_t* room, FILE* file) {
  size_t length = 0;
  for (int next = 0; next != '\n' && (next = getc(file)) != EOF;) {
    if (*line == NULL || length + 2 > *room) *line = realloc(*line, *room = 2 * length + 2);
    (*line)[length++] = (char)next;
    (*line)[length] = 0;
  }
  return length > 0 ? (ssize_t)length : -1;
}

// Windows' own would still flush the output, which a judge loses.
void __wrap__exit(int status) { TerminateProcess(GetCurrentProcess(), status); }
void __wrap__Exit(int status) { __wrap__exit(status); }
void (*__wrap___imp__exit)(int) = __wrap__exit;
// This is the status with which Windows' newer C library aborts.
void __wrap_abort(void) { __wrap__exit(STATUS_STACK_BUFFER_OVERRUN); }

// A judge has no "pause" or "cls", and prints nothing for them.
int __wrap_system(const char* command) { return -1; }

// A judge's qsort merges, and so keeps equal items in their order.
void __wrap_qsort(void* items, size_t count, size_t size,
                  int (*compare)(const void*, const void*)) {
  if (count < 2) return;
  char* const middle = (char*)items + count / 2 * size;
  char* const end = (char*)items + count * size;
  __wrap_qsort(items, count / 2, size, compare);
  __wrap_qsort(middle, count - count / 2, size, compare);
  char* const merged = malloc(count * size);
  char *left = items, *right = middle, *to = merged;
  for (; left < middle; to += size) {
    char** const from = right == end || compare(left, right) <= 0 ? &left : &right;
    memcpy(to, *from, size);
    *from += size;
  }
  memcpy(items, merged, to - merged);
  free(merged);
}

// The compiler's checks for an index and a division call these, since mingw has no library for
// them.
struct fault {
  const char* file;
  unsigned line, column;
  const struct {
    unsigned short kind, width;
    char name[1];
  }* type;
};

static void tell_of(struct fault* fault, const char* what) {
  if (fault->line != 0)
    gridstep_dprintf(2, "%s:%u:%u: runtime error: %s\n", fault->file, fault->line, fault->column,
                     what);
  fault->line = 0;  // Once is enough.
}

void __ubsan_handle_out_of_bounds(struct fault* fault, size_t index) {
  char what[256];
  snprintf(what, sizeof what, "index %d out of bounds for type %s", (int)index, fault->type->name);
  tell_of(fault, what);
}

void __ubsan_handle_divrem_overflow(struct fault* fault, size_t dividend, size_t divisor) {
  tell_of(fault, "division by zero");
}
