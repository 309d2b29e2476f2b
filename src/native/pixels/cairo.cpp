#include "native/pixels/cairo.hpp"

#include <dlfcn.h>

#include "native/pixels/messages.hpp"

namespace gridstep {

// A name is also looked up in the libraries that this one needs.
Cairo::Address Cairo::find(const char* name) {
  static void* const library = dlopen("libpangocairo-1.0.so.0", RTLD_LAZY);
  void* const address = library == nullptr ? nullptr : dlsym(library, name);
  if (address == nullptr)
    throw Failure(say::no_pixel_library(library == nullptr ? "libpangocairo-1.0.so.0" : name));
  return {address};
}

const Cairo& Cairo::get() {
  static const Cairo calls;
  return calls;
}

}  // namespace gridstep
