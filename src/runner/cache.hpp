#pragma once

#include "runner/sandbox.hpp"

namespace gridstep {

/// A folder of the cache. While this lives, no gridstep prunes it.
struct CacheEntry {
  Path path;
  Descriptor lock;
};

/// Builds, by their content, in a folder that only the user can read. It is bounded, and several
/// programs may use it at once. Where it cannot be written, a temporary folder stands in.
class Cache {
 public:
  explicit Cache(Note note) : note_(std::move(note)) {}
  Cache(const Cache&) = delete;
  Cache& operator=(const Cache&) = delete;
  ~Cache();

  /// The folder that `fill` made for this `recipe`, now or earlier. A damaged one is made again.
  CacheEntry get(const std::string& recipe, const std::function<void(const Path&)>& fill);

 private:
  Path root();
  void prune();

  Note note_;
  std::mutex mutex_;
  Path root_;
  bool is_temporary_ = false;
};

}  // namespace gridstep
