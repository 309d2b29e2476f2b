#include "engine/lines/wrong_index.hpp"

#include <fmt/ranges.h>

#include "core/unicode.hpp"
#include "embedded/preludes.hpp"

namespace gridstep {

std::string index_watching_copy(std::string_view source) {
  const std::vector<unsigned char> bytes(source.begin(), source.end());
  return fmt::format("{}\nrun(bytes.fromhex('{:02x}').decode())\n", embedded::wrong_index_py,
                     fmt::join(bytes, ""));
}

std::optional<WrongIndex> wrong_index_in(std::string_view errors) {
  const std::size_t mark = errors.rfind('\x01');
  if (mark == std::string_view::npos) return std::nullopt;
  const std::vector<std::string_view> parts = split(line_start(errors.substr(mark + 1)), '\t');
  if (parts.size() != 4) return std::nullopt;
  return WrongIndex{std::string(parts[0]), std::string(parts[1]), std::string(parts[2]),
                    std::string(parts[3])};
}

}  // namespace gridstep
