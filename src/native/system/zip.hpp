// Zip files, through minizip.
#pragma once

#include <functional>
#include <map>

#include "native/system/files.hpp"

namespace gridstep {

struct ZipEntry {
  std::string
      name;        ///< In UTF-8, with forward slashes. It is the archive's word, and no safe path.
  bool is_locked;  ///< With a password.
  /// Stops after `most` bytes, whatever the archive says of the size. Throws if it is damaged.
  std::function<std::string(std::size_t most)> read;
};

/// Calls `visit` for each file. Errors call the archive `name`.
void read_zip(const Path& path, const std::string& name, std::size_t most_entries,
              const std::function<void(const ZipEntry&)>& visit);

/// The same files give the same bytes.
std::string zipped(const std::map<Path, std::string>& files);

}  // namespace gridstep
