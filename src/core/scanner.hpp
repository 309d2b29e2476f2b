#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>

#include "core/message.hpp"
#include "core/stream.hpp"
#include "gridstep/error.hpp"

namespace gridstep {

struct Position {
  std::int64_t line = 1;
  std::int64_t column = 1;

  bool operator==(const Position&) const = default;
};

/// An InputError whose cause can be told in any language.
class ParseError : public InputError {
 public:
  ParseError(Position at, Message cause)
      : InputError(at.line, at.column, cause.in(Lang::en)), message_(std::move(cause)) {}

  const Message& message() const { return message_; }

 private:
  Message message_;
};

/// A number in an input: what it is called and what it may be.
struct Field {
  const Phrase& name;
  int min;
  int max;

  constexpr bool allows(std::int64_t value) const { return min <= value && value <= max; }
};

/// Reads text of any length through a small buffer, and knows the line and column.
///
/// The token methods forgive every kind of space and line end. For speed, a parser takes clean
/// runs straight from `ahead()`, and falls back on the token methods wherever a run stops.
class Scanner {
 public:
  /// This many bytes before and after what `ahead()` returns can be read, and hold anything.
  static constexpr std::size_t slack = 64;
  /// The most that `ahead()` can be asked for.
  static constexpr std::size_t max_lookahead = std::size_t{1} << 15;

  explicit Scanner(Source source);

  /// The unread bytes in the buffer: at least `wanted`, unless the input ends sooner.
  std::string_view ahead(std::size_t wanted = 8) {
    if (end_ - at_ < wanted && !ended_) refill(wanted);
    return {buffer_->data() + slack + at_, end_ - at_};
  }

  /// Passes ASCII characters on this line.
  void advance(std::size_t count) {
    at_ += count;
    position_.column += static_cast<std::int64_t>(count);
  }
  /// Passes `count` ASCII characters, of which `line_feeds` are line feeds.
  void advance(std::size_t count, std::size_t line_feeds);
  /// Passes `count` bytes of any text on this line.
  void advance_text(std::size_t count);

  /// The next byte, or -1 at the end.
  int peek() {
    const std::string_view text = ahead();
    return text.empty() ? -1 : static_cast<unsigned char>(text[0]);
  }
  /// Passes `word` if it comes next.
  bool take(std::string_view word);

  void skip_spaces();
  /// Spaces and line ends.
  void skip_blank();
  void skip_line();
  /// Also true at the end of the input.
  bool at_line_end();

  /// The next number on this line.
  int number(const Field& field);
  /// The same, or nothing, and then it has passed only spaces.
  std::optional<int> try_number(int min, int max);
  /// Nothing more may be on this line. Goes on to the next token.
  void end_line(const Phrase& after);
  /// Nothing more may come but blank lines and a closing code fence.
  void end_input(const Phrase& after);

  Position position() const { return position_; }
  /// Fails here, with what was found here.
  [[noreturn]] void expected(const Message& what);

 private:
  // Small enough to stay in the processor's cache between the read and the parse.
  static constexpr std::size_t buffer_size = std::size_t{1} << 17;
  using Buffer = std::array<char, buffer_size + 2 * slack>;

  void refill(std::size_t wanted);
  bool take_line_end();
  int any_number(const Field& field);
  std::size_t digits_ahead(std::size_t skipped, std::int64_t& value);

  Source source_;
  std::unique_ptr<Buffer> buffer_;
  std::size_t at_ = 0;
  std::size_t end_ = 0;
  bool ended_ = false;
  Position position_;
};

/// Throws a ParseError at the first place where `text` differs from `exact`, which is the same
/// input as the judge would write it.
void require_exact_text(std::string_view text, std::string_view exact);

}  // namespace gridstep
