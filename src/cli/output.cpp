#include "cli/output.hpp"

#include "cli/shared_options.hpp"
#include "picture/seal.hpp"
#include "system/messages.hpp"

namespace gridstep::cli {

void require_replaceable(const Request& request, const Path& path) {
  constexpr std::size_t largest_of_ours = std::size_t{256} << 20;

  require_writable(path);
  std::error_code ignored;
  if (request.has(force_option) || !std::filesystem::is_regular_file(path, ignored)) return;
  const std::string old = read_file(path, largest_of_ours);
  if (sealed(old) != old) {
    throw Failure(say::target_exists(shown(path)));
  }
}

}  // namespace gridstep::cli
