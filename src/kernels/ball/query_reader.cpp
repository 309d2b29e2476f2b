// Parsing is the whole cost of a long list, so clean text takes a fast path. Between two distances
// it always has the same few bytes, the joint, in which only the command differs. One vector scan
// finds where the joints start. Each query is then checked and converted by itself, several at a
// time, with no wait for the one before.
#include "kernels/ball/query_reader.hpp"

#include <algorithm>
#include <limits>

#include "kernels/ball/messages.hpp"
#include "kernels/memory/bits.hpp"

namespace gridstep::ball {
namespace {

constexpr std::size_t first_window = 128;
constexpr std::size_t last_window = 8192;

struct Joint {
  /// In `text`, 0 stands for the command.
  constexpr explicit Joint(std::string_view text)
      : anchor(text[0]), shape{.length = text.size(), .tag_shift = 8 * text.find('0')} {
    for (std::size_t at = 0; at < text.size(); ++at)
      shape.bytes |= static_cast<Word>(text[at]) << 8 * at;
    shape.mask = low_bits(8 * text.size()) & ~(Word{3} << shape.tag_shift);
  }
  bool matches(Word word) const { return (word & shape.mask) == shape.bytes; }

  char anchor;
  FieldShape shape;
};

// A joint that starts another comes after it.
constexpr std::array joints{Joint("],[0,"),  Joint("], [0, "), Joint("], [0,"),
                            Joint("},{0,"),  Joint("}, {0, "), Joint("\n0 "),
                            Joint("\r\n0 "), Joint("\n0\t"),   Joint("\r\n0\t")};

/// The bracket that closes the one that comes next, which is passed; or 0.
char take_opener(Scanner& scanner) {
  scanner.skip_blank();
  if (scanner.take("[")) return ']';
  if (scanner.take("{")) return '}';
  return scanner.take("(") ? ')' : '\0';
}

Query read_query(Scanner& scanner, bool bracketed) {
  if (bracketed) scanner.skip_blank();
  const auto command = static_cast<Command>(scanner.number({say::command, 0, 3}));
  if (bracketed) {
    require_symbol(scanner, ',');
    scanner.skip_blank();
  }
  return {command, scanner.number({say::distance, 1, max_distance})};
}

}  // namespace

void require_symbol(Scanner& scanner, char symbol) {
  scanner.skip_blank();
  if (!scanner.take({&symbol, 1})) scanner.expected(std::string{'"', symbol, '"'});
}

QueryReader::QueryReader(Scanner& scanner, QueryCount allowed, QuerySink sink, const VectorOps& ops)
    : scanner_(scanner),
      allowed_(allowed),
      sink_(std::move(sink)),
      ops_(ops),
      batch_(last_window / 4),  // A clean query takes at least four bytes.
      anchors_(last_window + 64) {}

void QueryReader::add(Query query) {
  if (batched_ == batch_.size()) flush();
  batch_[batched_++] = query;
  ++count_;
}

void QueryReader::flush() { sink_({batch_.data(), std::exchange(batched_, 0)}); }

void QueryReader::read_clean_queries(char anchor, std::int64_t most) {
  const Word head = load_word(scanner_.ahead().data());
  const auto joint =  // NOLINT(readability-qualified-auto): not a pointer in libc++
      std::ranges::find_if(joints, [&](const Joint& known) {
        return known.anchor == anchor && known.matches(head);
      });
  if (joint == joints.end()) return;
  // The window starts small, so that text which is clean only here and there costs little.
  for (std::size_t window = first_window;; window = std::min(2 * window, last_window)) {
    flush();
    const std::string_view text = scanner_.ahead(window).substr(0, window);
    const std::size_t found = ops_.find_all(text.data(), text.size(), anchor, anchors_.data());
    if (found == 0) return;
    const auto usable =
        std::min<std::uint64_t>(found - 1, static_cast<std::uint64_t>(most - count_));
    batched_ = ops_.read_fields(text.data(), anchors_.data(), usable, joint->shape, batch_.data());
    if (batched_ == 0) return;
    count_ += static_cast<std::int64_t>(batched_);
    scanner_.advance(anchors_[batched_], anchor == '\n' || anchor == '\r' ? batched_ : 0);
    if (batched_ + 1 < found) return;
  }
}

void QueryReader::read_list() {
  scanner_.take("new int[][]");
  const char list_closer = take_opener(scanner_);
  if (list_closer == 0) scanner_.expected(say::a_list);
  for (scanner_.skip_blank(); scanner_.peek() != list_closer || count_ < allowed_.least;) {
    const Position start = scanner_.position();
    const char closer = take_opener(scanner_);
    if (closer == 0) scanner_.expected(say::a_query);
    if (count_ == allowed_.most) throw ParseError(start, say::too_many_queries(allowed_.most));
    add(read_query(scanner_, true));
    read_clean_queries(closer, allowed_.most);
    require_symbol(scanner_, closer);
    scanner_.skip_blank();
    if (!scanner_.take(",") && scanner_.peek() != list_closer) {
      scanner_.expected(say::comma_or(std::string(1, list_closer)));
    }
    scanner_.skip_blank();
  }
  scanner_.advance(1);
  flush();
}

void QueryReader::read_lines() {
  const auto most = std::min<std::int64_t>(allowed_.most, std::numeric_limits<int>::max());
  const int count = scanner_.number({say::query_count, allowed_.least, static_cast<int>(most)});
  scanner_.end_line(say::header);
  while (count_ < count) {
    add(read_query(scanner_, false));
    read_clean_queries(scanner_.peek() == '\r' ? '\r' : '\n', count);
    if (count_ < count) scanner_.end_line(say::a_query_line);
  }
  flush();
}

}  // namespace gridstep::ball
