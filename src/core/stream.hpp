// Where bytes come from and go to, so that nothing above does I/O of its own.
#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <span>
#include <string_view>

namespace gridstep {

/// Fills some of the buffer and says how much; 0 means the end.
using Source = std::function<std::size_t(std::span<char>)>;

/// Takes all the bytes, or throws.
using Sink = std::function<void(std::string_view)>;

/// Told now and then how much of a long job is done.
using Progress = std::function<void(std::int64_t done, std::int64_t total)>;

/// `text` must outlive the source.
inline Source text_source(std::string_view text) {
  return [text](std::span<char> buffer) mutable {
    const std::size_t count = text.copy(buffer.data(), buffer.size());
    text.remove_prefix(count);
    return count;
  };
}

}  // namespace gridstep
