#include "core/encoding.hpp"

#include <array>
#include <optional>
#include <string>
#include <utility>

#include "core/unicode.hpp"

namespace gridstep {
namespace {

using namespace std::string_view_literals;

struct WideEncoding {
  std::size_t unit;
  bool big_endian;
};

std::optional<WideEncoding> detect_encoding(std::string_view head) {
  if (head.starts_with("\xFF\xFE\0\0"sv)) return WideEncoding{4, false};
  if (head.starts_with("\0\0\xFE\xFF"sv)) return WideEncoding{4, true};
  if (head.starts_with("\xFF\xFE")) return WideEncoding{2, false};
  if (head.starts_with("\xFE\xFF")) return WideEncoding{2, true};
  // Without a mark, UTF-16 shows by the zero byte beside each ASCII character.
  std::array<std::size_t, 2> zeros{};
  for (std::size_t at = 0; at < head.size(); ++at) zeros[at % 2] += head[at] == 0 ? 1 : 0;
  const auto mostly = [&](std::size_t side) {
    return zeros[side] > head.size() / 6 && zeros[side] > 4 * zeros[1 - side];
  };
  if (mostly(0) || mostly(1)) return WideEncoding{2, mostly(0)};
  return std::nullopt;
}

/// Appends up to `count` bytes; false at the end of the source.
bool read_more(const Source& source, std::string& bytes, std::size_t count) {
  const std::size_t had = bytes.size();
  bytes.resize(had + count);
  bytes.resize(had + source(std::span(bytes).subspan(had)));
  return bytes.size() > had;
}

class Decoder {
 public:
  explicit Decoder(Source raw) : raw_(std::move(raw)) {
    constexpr std::size_t enough_to_tell = 256;
    while (!ended_ && ready_.size() < enough_to_tell) {
      ended_ = !read_more(raw_, ready_, enough_to_tell - ready_.size());
    }
    encoding_ = detect_encoding(ready_);
    if (encoding_) std::swap(undecoded_, ready_);
  }

  std::size_t operator()(std::span<char> buffer) {
    while (encoding_ && taken_ == ready_.size() && !(ended_ && undecoded_.empty())) {
      decode_more(*encoding_);
    }
    if (taken_ == ready_.size()) return ended_ ? 0 : raw_(buffer);
    const std::size_t count = ready_.copy(buffer.data(), buffer.size(), taken_);
    taken_ += count;
    return count;
  }

 private:
  void decode_more(WideEncoding encoding) {
    constexpr char32_t replacement = 0xFFFD;
    ended_ = ended_ || !read_more(raw_, undecoded_, 1 << 16);
    ready_.clear();
    taken_ = 0;
    std::size_t at = 0;
    for (; at + encoding.unit <= undecoded_.size(); at += encoding.unit) {
      char32_t code = 0;
      for (std::size_t byte = 0; byte < encoding.unit; ++byte) {
        const std::size_t place = encoding.big_endian ? byte : encoding.unit - 1 - byte;
        code = code << 8 | static_cast<unsigned char>(undecoded_[at + place]);
      }
      // Characters past U+D7FF in pairs can only be in a title, so they need no joining.
      const bool unusable = (code >= 0xD800 && code <= 0xDFFF) || code > 0x10FFFF;
      append_utf8(ready_, unusable ? replacement : code);
    }
    undecoded_.erase(0, at);
    if (ended_ && !undecoded_.empty()) {
      append_utf8(ready_, replacement);  // Cut off within a character.
      undecoded_.clear();
    }
  }

  Source raw_;
  bool ended_ = false;
  std::optional<WideEncoding> encoding_;
  std::string undecoded_;
  std::string ready_;
  std::size_t taken_ = 0;
};

}  // namespace

Source decoded(Source raw) { return Decoder(std::move(raw)); }

}  // namespace gridstep
