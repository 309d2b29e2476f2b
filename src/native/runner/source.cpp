#include "native/runner/source.hpp"

#include "core/encoding.hpp"
#include "core/messages.hpp"
#include "core/unicode.hpp"
#include "native/runner/messages.hpp"

namespace gridstep {

SourceText read_source(const Path& path) {
  constexpr std::size_t most_megabytes = 4;
  const std::string bytes = read_file(path, (most_megabytes << 20) + 1);
  if (bytes.size() > most_megabytes << 20)
    throw Failure(say::source_too_large(shown(path), most_megabytes));
  // Stray bytes in a comment trouble few toolchains, so they get such a file as it is.
  const std::string text = decoded_text(bytes);
  if (text.substr(0, line_start_bytes).find('\0') != std::string::npos)
    throw Failure(say::source_has(shown(path), say::zero_bytes));
  const bool is_recoded = text != bytes;
  return {text.substr(text.starts_with("\uFEFF") ? 3 : 0), is_recoded};
}

}  // namespace gridstep
