#include "native/pixels/cairo.hpp"

#include "native/pixels/messages.hpp"

namespace gridstep {

FunctionAddress Cairo::find(const char* name) {
  constexpr const char* library = "libpangocairo-1.0.so.0";
  const FunctionAddress found = find_function(library, name);
  if (found.address == nullptr) throw Failure(say::no_pixel_library(library));
  return found;
}

const Cairo& Cairo::get() {
  static const Cairo calls;
  return calls;
}

}  // namespace gridstep
